description: Lower-case Andika on roomy tiles, with drawings, for young readers.
fonts: {title: lilita-one, text: andika, label: andika, grid: andika, bold: andika-bold}
case: lower
audience: children
picture: auto
margins: {top: 40, bottom: 32.4, outer: 52, inner: 64}
gap: 16
line: 0.8
bank_frame: 1.6
heading: {align: centre, badge: circle, drawings: true}
grid: {letter: 0.72, frame: 0, corner: 0.5, cells: tiles, tint: 0.1}
cover: {background: "#0b8a8f", accent: "#ffd23f"}
type:
  book_title: {size: 52}
  title: {size: 34, leading: 1.25, tracking: 0.01}
  label: {size: 13, min_size: 9, tracking: 0, case: typed}
  note: {size: 13, min_size: 9}
  grid: {size: 60, min_size: 9}
  bank: {size: 16, min_size: 9, leading: 1.4, tracking: 0.02}
  clue: {size: 13, min_size: 9}
  footer: {size: 11}
  text: {size: 14, min_size: 11}
  key_title: {size: 13}
  key_note: {size: 10}
