description: Lower-case Andika on roomy tiles, for young readers.
fonts: {title: andika-bold, text: andika, label: andika, grid: andika, bold: andika-bold}
case: lower
audience: children
picture: auto
gap: 18
heading: {align: centre, badge: circle}
grid: {letter: 0.66, frame: 0, corner: 0.5, cells: tiles, tint: 0.1}
cover: {background: "#0b8a8f", accent: "#ffd23f"}
type:
  book_title: {size: 52}
  title: {size: 30, leading: 1.35}
  label: {size: 13, min_size: 9, tracking: 0, case: typed}
  note: {size: 13, min_size: 9}
  grid: {size: 46, min_size: 9}
  bank: {size: 16, min_size: 9, leading: 1.4, tracking: 0.02}
  clue: {size: 13, min_size: 9}
  footer: {size: 11}
  text: {size: 14, min_size: 11}
