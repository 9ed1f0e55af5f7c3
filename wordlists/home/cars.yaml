title: Behind the Wheel
drawings: [automobile, racing-car, pickup-truck, fuel-pump, taxi, vertical-traffic-light]
pictures: [gear, highway: motorway, key, pickup: pickup-truck]
words: [
  accelerator, air bag, axle, battery, brake, bumper, carburetor, chassis, chrome, clutch,
  convertible, coupe, cylinder, dashboard, detour, diesel, driver, engine, exhaust, fan belt,
  fender, filter, fuel, garage, gasoline, gear, glove box, grille, hatchback, headlight, highway,
  hood, horn, hubcap, ignition, jack, key, lane, license plate, limousine, mechanic, mileage,
  minivan, mirror, motor, muffler, odometer, oil, parking, passenger, pedal, pickup, piston,
  radiator, radio, road trip, seat belt, sedan, spark plug, speedometer, station wagon,
  steering wheel, sunroof, tire, toll, traffic, transmission, trunk, tune-up, turn signal,
  windshield, wiper
]
