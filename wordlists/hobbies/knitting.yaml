title: Knit One, Purl One
drawings: [yarn, scarf, socks, gloves, basket, ewe]
pictures: [basket, gloves, knot, scarf, socks, yarn]
words: [
  acrylic, afghan, alpaca, angora, argyle, basket, beanie, bind off, blanket, bobble, booties,
  button, cable, cardigan, cashmere, cast on, chart, chunky, circular, cotton, cowl, crochet, cuff,
  decrease, double knit, dropped stitch, dye, Fair Isle, fiber, fleece, fringe, garter stitch,
  gauge, gloves, handmade, hank, hat, hook, increase, knot, lace, loop, marker, merino, mittens,
  mohair, needles, pattern, ply, pompom, pullover, purl, ribbing, row, scarf, seam, shawl, silk,
  skein, sleeve, slip stitch, socks, spinning wheel, stripes, swatch, sweater, tape measure, tassel,
  tension, unravel, wool, worsted, yarn
]
