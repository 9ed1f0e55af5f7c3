title: The Candy Store
drawings: [lollipop, candy, chocolate-bar, doughnut, cupcake, cherries]
pictures: [
  box: package, cherry: cherries, chocolate: chocolate-bar, coconut, jar, lollipop, peanut: peanuts,
  ribbon
]
words: [
  almond, bar, bonbon, box, brittle, bubble gum, butterscotch, candy apple, candy cane, candy corn,
  caramel, cherry, chewy, chocolate, cinnamon, cocoa, coconut, confectioner, cotton candy, counter,
  cream, crunchy, divinity, fizzy, flavor, fondant, fudge, gumball, gumdrop, hazelnut, honeycomb,
  jar, jawbreaker, jelly bean, lemon drop, licorice, lollipop, lozenge, malt, maple, marshmallow,
  marzipan, melt, molasses, nougat, paper bag, pastille, peanut, pecan, penny, peppermint, praline,
  raisin, ribbon, rock candy, scale, scoop, sour, spearmint, sprinkles, sticky, sugar, sweet tooth,
  swirl, syrup, taffy, toffee, treat, truffle, Turkish delight, vanilla, wafer, wrapper
]
