"""The table of options, and the files that users set them in: specs, themes, printers, shapes."""
