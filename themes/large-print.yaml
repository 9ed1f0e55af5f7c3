# Large-print guidelines ask for a plain sans set left, without blocks of capitals.
description: Plain bold sans. Grid and words at least 18 pt, other text 16 pt, keys 11 pt.
fonts: {title: noto-sans-bold, text: noto-sans, label: noto-sans-bold, grid: noto-sans-bold}
margins: {top: 36, bottom: 32.4, outer: 46.8, inner: 57.6}
gap: 12
line: 1
bank_columns: 3
heading: {align: left, badge: square}
grid: {letter: 0.7, frame: 2.5, corner: 0.15}
keys: {readable: 11, filler: 0.45, ringed_filler: 1, tint: 0}
cover: {background: "#23483a", accent: "#ffd866"}
type:
  book_title: {size: 48, min_size: 24}
  subtitle: {size: 22, min_size: 18}
  title: {size: 28, min_size: 18}
  label: {size: 16, min_size: 16, tracking: 0, case: typed}
  note: {font: text, size: 16, min_size: 16}
  grid: {size: 44, min_size: 18}
  bank: {size: 20, min_size: 18, leading: 1.3, tracking: 0, case: typed}
  clue: {size: 18, min_size: 18, leading: 1.25}
  footer: {font: text, size: 16, min_size: 16}
  text: {size: 18, min_size: 16, leading: 1.45}
  key_grid: {font: text, min_size: 7}
  key_title: {size: 16, min_size: 16}
  key_note: {font: text, size: 16, min_size: 16}
