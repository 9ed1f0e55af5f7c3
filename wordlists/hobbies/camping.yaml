title: Around the Campfire
drawings: [camping, tent, fire, compass, canoe, backpack, evergreen-tree, flashlight]
pictures: [
  backpack, bear, boots: hiking-boot, canoe, compass, crickets: cricket, flashlight, guitar,
  hatchet: axe, hot dog: hot-dog, knot, log: wood, map: world-map, mosquito, mountain,
  national park: national-park, owl, pine: evergreen-tree, raccoon, skillet: cooking, stars: star,
  sunrise, tent
]
words: [
  air mattress, backpack, bear, binoculars, boots, bug spray, cabin, campground, canoe, canteen,
  canvas, compass, cooler, cot, creek, crickets, embers, firefly, firewood, first aid, fishing,
  flashlight, forest, ghost story, guitar, hammock, hatchet, hike, hot dog, kettle, kindling, knot,
  lake, lantern, log, map, marshmallow, matches, moonlight, mosquito, mountain, national park,
  nature, outdoors, owl, paddle, pine, pocketknife, poncho, raccoon, ranger, rope, scout, shade,
  shelter, sing-along, skillet, sleeping bag, smoke, stake, stars, stove, stream, sunrise, tent,
  tinder, trailer, trail mix, water bottle, whistle, wilderness, wildlife
]
