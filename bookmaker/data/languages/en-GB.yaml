base: en
code: en-GB
name: English (UK)
paper: a4
glossary: en-GB
