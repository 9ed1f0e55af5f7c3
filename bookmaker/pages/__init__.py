"""Plans the pages, then lays each out as marks. Nothing here draws."""
