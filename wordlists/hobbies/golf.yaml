title: A Round of Golf
drawings: [flag-in-hole, person-golfing, trophy, billed-cap, umbrella]
pictures: [glove: gloves, trophy, umbrella]
words: [
  ace, albatross, approach, back nine, backswing, bag, birdie, bogey, bunker, caddie, cart,
  championship, chip, clubhouse, course, cup, dimple, divot, dogleg, driver, driving range, eagle,
  eighteen, fade, fairway, flag, follow-through, fore, gallery, glove, green, grip, hazard,
  hole in one, hook, iron, lesson, links, loft, marker, marshal, match play, mulligan,
  out of bounds, par, penalty, pin, pitch, playoff, practice, pro shop, putter, rake, rough, round,
  sand trap, scorecard, scramble, scratch, slice, spikes, stance, stroke, tee, tournament, trophy,
  turf, umbrella, visor, wedge, wood, yardage
]
