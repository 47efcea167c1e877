name: Cancún
aliases: [Cancun]
country: MX
regions: [Quintana Roo, Yucatán Peninsula, Riviera Maya, Mexico, Caribbean, Latin America, North America]
at: [21.1350, -86.7480]
time_zone: America/Cancun
currency: MXN
compiled: "2026-12-25"
pitch: "White sand and turquoise water, with reefs, cenotes and Maya cities within a day's reach."
known_for: [beach, nightlife, family, nature, history, boats, romance, wellness]
walkable: false
ideal_days: 5
airports:
  - {code: CUN, name: "Cancún International Airport", at: [21.0405, -86.8740], minutes: 50, fare: 145}
  - {code: TQO, name: "Tulum International Airport", aliases: ["Tulum"], at: [20.1722, -87.6603], minutes: 180, fare: 450}
ports:
  - {name: "Puerto Juárez ferry terminal", aliases: ["Puerto Juárez", "Gran Puerto"], at: [21.1835, -86.8075]}
districts:
  - {name: "Hotel Zone", aliases: ["Zona Hotelera"], at: [21.1050, -86.7640]}
  - {name: "Punta Cancún", at: [21.1360, -86.7500]}
  - {name: "Downtown", aliases: ["El Centro", "Centro"], at: [21.1610, -86.8260]}
  - {name: "Puerto Juárez", at: [21.1840, -86.8080]}
cuisines: [mexican, yucatecan, tacos, seafood]
meal_hours: {lunch: "12:30-15:00", dinner: "18:30-21:00"}
costs: {transit_ride: 12, tourist_tax: 40, taxi_km: 35, sightseeing: 160, meal: [160, 420, 950, 2000]}
climate:
  high: [28, 29, 30, 31, 32, 33, 33, 34, 33, 31, 30, 28]
  low: [20, 20, 21, 23, 24, 25, 25, 25, 24, 23, 22, 21]
  rain_days: [8, 5, 4, 3, 5, 9, 7, 8, 12, 14, 9, 8]
---
areas:
  - {id: isla-mujeres, name: "Isla Mujeres", mode: ferry, via: "Ultramar ferry", from: {name: "Puerto Juárez", at: [21.1830, -86.8065]}, to: {name: "Isla Mujeres ferry terminal", at: [21.2555, -86.7470]}, minutes: 35, fare: 290, radius_km: 7.3, day_trip: true}
  - {id: chichen-itza, name: "Chichén Itzá", mode: driving, via: "Tour coach", from: {name: "Cancún bus station", at: [21.1645, -86.8260]}, to: {name: "Chichén Itzá entrance", at: [20.6830, -88.5722]}, minutes: 170, fare: 550, radius_km: 6, day_trip: true}
  - {id: tulum, name: "Tulum", mode: transit, via: "ADO bus", from: {name: "Cancún bus station", at: [21.1645, -86.8260]}, to: {name: "Tulum ruins stop", at: [20.2190, -87.4380]}, minutes: 140, fare: 380, radius_km: 7, day_trip: true}
  - {id: playa-del-carmen, name: "Playa del Carmen", mode: transit, via: "ADO bus", from: {name: "Cancún bus station", at: [21.1645, -86.8260]}, to: {name: "Playa del Carmen bus station", at: [20.6232, -87.0750]}, minutes: 85, fare: 260, radius_km: 8, day_trip: true}
  - {id: puerto-morelos, name: "Puerto Morelos", mode: transit, via: "Bus or colectivo", from: {name: "Cancún bus station", at: [21.1645, -86.8260]}, to: {name: "Puerto Morelos square", at: [20.8478, -86.8755]}, minutes: 55, fare: 120, radius_km: 5, day_trip: true}
sights:
  - {id: playa-delfines, name: "Playa Delfines", aliases: ["El Mirador"], at: [21.0603, -86.7795], category: beach, renown: 10, minutes: 180, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [beach, views, photography], summary: "A wide public beach under a bluff, with the bluest view in town."}
  - {id: playa-gaviota-azul, name: "Playa Gaviota Azul", aliases: ["Playa Forum"], at: [21.1315, -86.7460], category: beach, renown: 8, minutes: 180, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [beach, nightlife], summary: "Powdery sand and beach clubs behind the party strip."}
  - {id: playa-tortugas, name: "Playa Tortugas", at: [21.1400, -86.7690], category: beach, renown: 7, minutes: 150, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [beach, family], summary: "Calm water and snack stands, lively with local families."}
  - {id: playa-marlin, name: "Playa Marlín", at: [21.1025, -86.7620], category: beach, renown: 6, minutes: 180, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [beach], summary: "Rolling surf and plenty of room for a towel."}
  - {id: playa-chac-mool, name: "Playa Chac Mool", at: [21.1275, -86.7490], category: beach, renown: 6, minutes: 180, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [beach, sport], summary: "Bright waves and parasails near Punta Cancún."}
  - {id: playa-langosta, name: "Playa Langosta", at: [21.1445, -86.7810], category: beach, renown: 6, minutes: 150, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [beach, family], summary: "Shallow, still water that suits small children."}
  - {id: playa-caracol, name: "Playa Caracol", at: [21.1385, -86.7500], category: beach, renown: 5, minutes: 120, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [beach, family], summary: "A small sheltered strand looking to Isla Mujeres."}
  - {id: playa-las-perlas, name: "Playa Las Perlas", at: [21.1565, -86.8010], category: beach, renown: 4, minutes: 120, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [beach, family], summary: "The gentle little beach nearest downtown."}
  - {id: playa-ballenas, name: "Playa Ballenas", at: [21.0900, -86.7690], category: beach, renown: 4, minutes: 180, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [beach, romance], summary: "A quiet sweep of white between the big resorts."}
  - {id: isla-blanca, name: "Isla Blanca", at: [21.3200, -86.8000], category: beach, renown: 4, minutes: 210, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [beach, nature, sport], summary: "A wild sand spit at the end of a dirt road, loved by kitesurfers."}
  - {id: maya-museum-of-cancun, name: "Maya Museum of Cancún", local: "Museo Maya de Cancún", at: [21.0735, -86.7775], category: museum, renown: 8, minutes: 80, hours: "Tu-Su 09:00-17:00", last_entry: 30, setting: indoor, tags: [museums, history, art], wheelchair: "yes", summary: "Carvings, jade and pottery from across the Maya world."}
  - {id: san-miguelito, name: "San Miguelito", at: [21.0710, -86.7790], category: ruins, renown: 5, minutes: 40, cost: 0, hours: "Tu-Su 09:00-16:30", setting: outdoor, tags: [history, nature], within: maya-museum-of-cancun, summary: "A small pyramid hidden in the trees behind the museum."}
  - {id: el-rey-ruins, name: "El Rey Ruins", local: "Zona Arqueológica El Rey", aliases: ["El Rey"], at: [21.0590, -86.7815], category: ruins, renown: 6, minutes: 60, setting: outdoor, tags: [history, animals], summary: "Iguanas sun themselves on a Maya trading town."}
  - {id: el-meco, name: "El Meco", local: "Zona Arqueológica El Meco", at: [21.2110, -86.8030], category: ruins, renown: 4, minutes: 60, hours: "09:00-16:00", setting: outdoor, tags: [history, architecture], summary: "The area's tallest pyramid, nearly free of visitors."}
  - {id: mercado-28, name: "Mercado 28", aliases: ["Market 28"], at: [21.1612, -86.8335], category: market, renown: 7, minutes: 75, cost: 0, hours: "09:00-19:00", setting: mixed, tags: [markets, shopping, food], summary: "Haggle for hammocks, silver and painted pottery."}
  - {id: mercado-23, name: "Mercado 23", at: [21.1690, -86.8275], category: market, renown: 4, minutes: 50, cost: 0, hours: "07:00-18:00", setting: mixed, best: morning, tags: [markets, food], summary: "Chillies, piñatas and tacos where residents shop."}
  - {id: parque-de-las-palapas, name: "Parque de las Palapas", at: [21.1610, -86.8277], category: square, renown: 6, minutes: 60, cost: 0, hours: "17:00-23:00", setting: outdoor, best: evening, tags: [food, family, music], wheelchair: "yes", summary: "Families gather for marquesitas and open-air shows."}
  - {id: la-isla-shopping-village, name: "La Isla Shopping Village", local: "La Isla Cancún", at: [21.1110, -86.7625], category: other, renown: 6, minutes: 90, cost: 0, hours: "11:00-22:00", setting: mixed, tags: [shopping, family, views], wheelchair: "yes", summary: "Canals, shops and a big wheel beside the lagoon."}
  - {id: interactive-aquarium, name: "Interactive Aquarium", local: "Acuario Interactivo", at: [21.1113, -86.7640], category: zoo, renown: 4, minutes: 75, setting: indoor, tags: [animals, family], summary: "Rays, jellyfish and touch pools in a small aquarium."}
  - {id: coco-bongo, name: "Coco Bongo", aliases: ["club", "nightclub", "clubbing", "show"], at: [21.1325, -86.7472], category: nightlife, renown: 7, minutes: 180, cost: 1700, hours: "20:00-03:00", setting: indoor, best: evening, on_request: true, tags: [nightlife, music], book_days: 2, url: "https://www.cocobongo.com", summary: "Acrobats, tribute acts and storms of confetti."}
  - {id: xoximilco, name: "Xoximilco", aliases: ["mariachi"], at: [21.0075, -86.8620], category: nightlife, renown: 4, minutes: 180, cost: 2100, hours: "Mo-Sa 19:00-23:30", setting: outdoor, best: evening, on_request: true, tags: [music, food, boats, nightlife], book_days: 3, url: "https://www.xoximilco.com", summary: "A floating fiesta of mariachis and painted barges."}
  - {id: nichupte-lagoon, name: "Nichupté Lagoon", local: "Laguna Nichupté", at: [21.0850, -86.7745], category: other, renown: 6, minutes: 120, hours: "09:00-17:00", setting: outdoor, tags: [boats, nature, animals], summary: "Boats leave the marinas for channels through the mangroves."}
  - {id: punta-cancun-lighthouse, name: "Punta Cancún Lighthouse", local: "Faro de Punta Cancún", at: [21.1380, -86.7405], category: viewpoint, renown: 4, minutes: 30, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [views, photography], wheelchair: "no", summary: "A striped beacon on the rocks where two seas meet."}
  - {id: malecon-tajamar, name: "Malecón Tajamar", at: [21.1500, -86.8150], category: park, renown: 3, minutes: 45, cost: 0, hours: "06:00-22:00", setting: outdoor, tags: [views, parks], wheelchair: "yes", summary: "A lagoon promenade facing the hotel skyline."}
  - {id: kabah-park, name: "Kabah Park", local: "Parque Urbano Kabah", at: [21.1435, -86.8380], category: park, renown: 3, minutes: 60, cost: 0, setting: outdoor, tags: [parks, nature, animals, hiking], summary: "Coatis roam a patch of jungle in the city."}
  - {id: ventura-park, name: "Ventura Park", at: [21.0385, -86.7835], category: amusement, renown: 3, minutes: 240, setting: outdoor, tags: [family], summary: "Water slides and zip lines by the sea."}
  - {id: playa-norte, name: "Playa Norte", aliases: ["Isla Mujeres North Beach"], at: [21.2605, -86.7505], area: isla-mujeres, category: beach, renown: 9, minutes: 180, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [beach, romance, family], summary: "Waist-deep, glassy water off an island of golf carts."}
  - {id: punta-sur, name: "Punta Sur", at: [21.2025, -86.7115], area: isla-mujeres, category: viewpoint, renown: 6, minutes: 60, cost: 100, hours: "09:00-17:00", setting: outdoor, tags: [views, history, photography], summary: "Cliff paths lead to a small shrine of the goddess Ixchel."}
  - {id: garrafon-reef-park, name: "Garrafón Reef Park", local: "Parque Garrafón", at: [21.2055, -86.7175], area: isla-mujeres, category: amusement, renown: 4, minutes: 180, setting: outdoor, tags: [beach, family, sport], summary: "Snorkelling, hammocks and zip lines over the sea."}
  - {id: underwater-museum-of-art, name: "Underwater Museum of Art", local: "Museo Subacuático de Arte", aliases: ["MUSA", "snorkeling", "snorkelling"], at: [21.2560, -86.7480], area: isla-mujeres, category: other, renown: 6, minutes: 150, hours: "09:00-16:00", setting: outdoor, tags: [art, boats, animals, sport], book_days: 2, url: "https://musamexico.org", summary: "Boats leave the island's docks for statues turning into reef."}
  - {id: chichen-itza, name: "Chichén Itzá", aliases: ["Mayan pyramid", "Chichen"], at: [20.6843, -88.5678], area: chichen-itza, category: ruins, renown: 9, minutes: 180, cost: 700, child_cost: 105, ages: {12: 105}, hours: "08:00-17:00", last_entry: 60, setting: outdoor, tags: [history, architecture, photography], wheelchair: limited, summary: "The pyramid of Kukulcán rises over a great Maya city."}
  - {id: cenote-ik-kil, name: "Cenote Ik Kil", aliases: ["Ik Kil", "cenote"], at: [20.6612, -88.5504], area: chichen-itza, category: other, renown: 6, minutes: 75, cost: 220, hours: "09:00-17:00", setting: outdoor, stairs: true, tags: [nature, photography, family], wheelchair: "no", summary: "Swim in a round sinkhole curtained with vines."}
  - {id: tulum-ruins, name: "Tulum Ruins", local: "Zona Arqueológica de Tulum", at: [20.2148, -87.4290], area: tulum, category: ruins, renown: 8, minutes: 130, cost: 550, hours: "08:00-17:00", last_entry: 90, setting: outdoor, tags: [history, views, photography], wheelchair: limited, summary: "A walled Maya port on a cliff above the Caribbean."}
  - {id: playa-paraiso, name: "Playa Paraíso", at: [20.2030, -87.4340], area: tulum, category: beach, renown: 5, minutes: 120, hours: "08:00-17:00", setting: outdoor, tags: [beach, romance], summary: "Leaning palms and soft sand below Tulum's ruins."}
  - {id: gran-cenote, name: "Gran Cenote", at: [20.2465, -87.4641], area: tulum, category: other, renown: 5, minutes: 90, cost: 500, hours: "08:00-16:45", last_entry: 30, setting: outdoor, stairs: true, tags: [nature, animals], wheelchair: "no", summary: "Snorkel among stalactites and small turtles."}
  - {id: xcaret, name: "Xcaret", aliases: ["Xcaret Park"], at: [20.5809, -87.1197], area: playa-del-carmen, category: amusement, renown: 7, minutes: 420, cost: 2500, child_cost: 1875, ages: {4: 0, 11: 1875}, hours: "08:30-22:00", setting: outdoor, tags: [family, nature, animals, music], book_days: 3, url: "https://www.xcaret.com", summary: "Underground rivers, macaws and a pageant of Mexican history."}
  - {id: quinta-avenida, name: "Quinta Avenida", aliases: ["Fifth Avenue"], at: [20.6265, -87.0725], area: playa-del-carmen, category: neighbourhood, renown: 5, minutes: 90, cost: 0, hours: "10:00-24:00", setting: outdoor, tags: [shopping, food, nightlife], wheelchair: "yes", summary: "Playa del Carmen's long pedestrian parade."}
  - {id: puerto-morelos-beach, name: "Puerto Morelos Beach", aliases: ["Puerto Morelos"], at: [20.8480, -86.8745], area: puerto-morelos, category: beach, renown: 6, minutes: 180, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [beach, boats, animals], summary: "A fishing town with a leaning lighthouse and a reef close offshore."}
  - {id: dr-alfredo-barrera-marin-botanical-garden, name: "Dr. Alfredo Barrera Marín Botanical Garden", local: "Jardín Botánico Dr. Alfredo Barrera Marín", at: [20.8440, -86.9030], area: puerto-morelos, category: hike, renown: 3, minutes: 100, setting: outdoor, tags: [hiking, nature, animals], summary: "Forest trails with spider monkeys and a swinging bridge."}
  - {id: whale-shark-tour, name: "Whale Shark Tour", aliases: ["swim with whale sharks", "whale sharks"], at: [21.1840, -86.8070], category: other, renown: 5, minutes: 360, cost: 3400, hours: "Jun 01-Sep 15 07:00-13:30", setting: outdoor, on_request: true, tags: [animals, boats, nature], book_days: 7, summary: "Snorkel beside the largest fish, an hour offshore."}
  - {id: captain-hook-pirate-show, name: "Captain Hook Pirate Show", aliases: ["pirate show", "pirate ship", "dinner cruise"], at: [21.1720, -86.8065], category: other, renown: 3, minutes: 195, cost: 1700, hours: "19:00-22:15", setting: mixed, best: evening, on_request: true, tags: [family, boats], book_days: 3, summary: "Dinner and a mock battle between galleons."}
restaurants:
  - {id: la-habichuela, name: "La Habichuela", at: [21.1630, -86.8283], cuisines: [mexican, caribbean, seafood], price_level: 3, diets: [pescatarian], hours: "13:00-23:00", summary: "Lobster curry in a coconut, served in a sculpture garden."}
  - {id: la-parrilla, name: "La Parrilla", at: [21.1617, -86.8298], cuisines: [mexican, grill], price_level: 2, diets: [vegetarian], hours: "12:00-24:00", summary: "Sizzling platters and mariachis downtown."}
  - {id: los-de-pescado, name: "Los de Pescado", at: [21.1530, -86.8330], cuisines: [mexican, tacos, seafood], price_level: 1, diets: [pescatarian], hours: "10:00-18:00", summary: "Baja-style fish and shrimp tacos."}
  - {id: tacos-rigo, name: "Tacos Rigo", at: [21.1565, -86.8335], cuisines: [mexican, tacos], price_level: 1, hours: "09:00-23:00", summary: "A long-running neighbourhood taquería."}
  - {id: taqueria-coapenitos, name: "Taquería Coapeñitos", at: [21.1625, -86.8225], cuisines: [mexican, tacos], price_level: 1, diets: [vegetarian], hours: "12:00-24:00", summary: "Pastor and cactus tacos on Avenida Nader."}
  - {id: el-pocito, name: "El Pocito", at: [21.1560, -86.8480], cuisines: [mexican, yucatecan], price_level: 1, meals: [lunch], summary: "Panuchos and Yucatecan stews."}
  - {id: parque-de-las-palapas-food-stalls, name: "Parque de las Palapas food stalls", at: [21.1613, -86.8275], cuisines: [mexican, street food], price_level: 1, diets: [vegetarian], hours: "10:00-23:00", light: true, summary: "Quesadillas and salbutes at shared tables."}
  - {id: el-cejas, name: "El Cejas", at: [21.1611, -86.8338], cuisines: [mexican, seafood], price_level: 2, diets: [pescatarian], hours: "10:00-19:00", summary: "Ceviche and fried fish inside Mercado 28."}
  - {id: 100-natural, name: "100% Natural", at: [21.1612, -86.8307], cuisines: [mexican, healthy], price_level: 2, diets: [vegetarian, vegan, pescatarian], hours: "07:00-22:00", meals: [breakfast, lunch, dinner], summary: "Juices and vegetable dishes on a leafy patio."}
  - {id: peters-restaurante, name: "Peter's Restaurante", at: [21.1490, -86.8220], cuisines: [international], price_level: 3, diets: [pescatarian], hours: "Tu-Sa 18:00-21:30", summary: "A Dutch chef's small, much-loved dining room."}
  - {id: marakame-cafe, name: "Marakame Café", at: [21.1455, -86.8340], cuisines: [mexican, international], price_level: 2, diets: [vegetarian, pescatarian], hours: "08:00-23:00", meals: [breakfast, lunch, dinner], summary: "Tables under lantern-hung trees."}
  - {id: kiosco-verde, name: "Kiosco Verde", at: [21.1880, -86.8070], cuisines: [mexican, seafood], price_level: 2, diets: [pescatarian], meals: [lunch], summary: "An old seafood house in Puerto Juárez."}
  - {id: harrys, name: "Harry's", at: [21.0980, -86.7665], cuisines: [steakhouse], price_level: 4, diets: [pescatarian], hours: "13:00-24:00", summary: "Aged steaks and lagoon sunsets."}
  - {id: puerto-madero, name: "Puerto Madero", at: [21.0990, -86.7662], cuisines: [argentinian, steakhouse], price_level: 4, diets: [pescatarian, gluten_free], hours: "13:00-24:00", summary: "Argentine grills beside a marina."}
  - {id: porfirios, name: "Porfirio's", at: [21.0968, -86.7670], cuisines: [mexican], price_level: 3, diets: [vegetarian, pescatarian], hours: "13:00-24:00", summary: "Dressed-up Mexican classics with music."}
  - {id: navios, name: "Navíos", at: [21.0480, -86.7835], cuisines: [mexican, seafood], price_level: 3, diets: [pescatarian], hours: "12:00-22:00", summary: "Thatched tables on stilts above the water."}
  - {id: el-fish-fritanga, name: "El Fish Fritanga", at: [21.1105, -86.7615], cuisines: [mexican, seafood], price_level: 2, diets: [pescatarian], hours: "11:00-22:00", summary: "Fish tacos with your feet in lagoon sand."}
  - {id: mocambo, name: "Mocambo", at: [21.1385, -86.7515], cuisines: [mexican, seafood], price_level: 2, diets: [pescatarian], hours: "12:00-22:00", summary: "Whole grilled fish under a seaside palapa."}
  - {id: the-surfin-burrito, name: "The Surfin Burrito", at: [21.1295, -86.7495], cuisines: [mexican, burritos], price_level: 1, diets: [vegetarian, vegan, pescatarian], hours: "09:00-24:00", meals: [breakfast, lunch, dinner], summary: "Build-your-own burritos at a roadside bar."}
  - {id: taco-factory, name: "Taco Factory", at: [21.1335, -86.7478], cuisines: [mexican, tacos], price_level: 1, diets: [vegetarian], summary: "Quick tacos among the nightclubs."}
  - {id: hacienda-el-mortero, name: "Hacienda El Mortero", at: [21.1352, -86.7448], cuisines: [mexican], price_level: 3, diets: [vegetarian], meals: [dinner], summary: "Regional dishes in a replica hacienda."}
  - {id: mango-cafe, name: "Mango Café", at: [21.2275, -86.7290], area: isla-mujeres, cuisines: [mexican, cafe], price_level: 2, diets: [vegetarian, vegan], hours: "07:00-15:00", meals: [breakfast, lunch, dinner], summary: "Stuffed poblanos and coconut toast on Isla Mujeres."}
  - {id: la-lomita, name: "La Lomita", at: [21.2540, -86.7435], area: isla-mujeres, cuisines: [mexican], price_level: 1, diets: [vegetarian, pescatarian], summary: "Bean soup and chiles rellenos in an island home."}
  - {id: las-mestizas, name: "Las Mestizas", at: [20.6975, -88.5870], area: chichen-itza, cuisines: [mexican, yucatecan], price_level: 1, hours: "09:00-22:00", summary: "Cochinita pibil in the village by Chichén Itzá."}
  - {id: antojitos-la-chiapaneca, name: "Antojitos La Chiapaneca", at: [20.2095, -87.4670], area: tulum, cuisines: [mexican, tacos], price_level: 1, summary: "Tulum's crowded stop for tacos al pastor."}
  - {id: el-fogon, name: "El Fogón", at: [20.6305, -87.0765], area: playa-del-carmen, cuisines: [mexican, tacos], price_level: 1, hours: "13:00-23:00", summary: "Playa del Carmen's favourite spit and grill."}
  - {id: pelicanos, name: "Pelicanos", at: [20.8474, -86.8753], area: puerto-morelos, cuisines: [mexican, seafood], price_level: 2, diets: [pescatarian], hours: "09:00-22:00", summary: "The day's catch beside the Puerto Morelos pier."}
hotels:
  - {id: nomads-hotel-hostel, name: "Nomads Hotel & Hostel", at: [21.1600, -86.8240], tier: budget, district: "Downtown", nightly: 850, styles: [hostel], summary: "A sociable downtown base with a rooftop pool."}
  - {id: hotel-antillano, name: "Hotel Antillano", at: [21.1620, -86.8262], tier: budget, district: "Downtown", nightly: 800, summary: "Plain rooms near the bus station.", confirmed: [location]}
  - {id: aloft-cancun, name: "Aloft Cancún", at: [21.1357, -86.7490], tier: mid, district: "Punta Cancún", nightly: 2300, summary: "A rooftop pool within a walk of beaches and clubs.", confirmed: [location]}
  - {id: intercontinental-presidente-cancun, name: "InterContinental Presidente Cancún", at: [21.1360, -86.7620], tier: mid, district: "Punta Cancún", nightly: 3900, styles: [resort, beach, family], summary: "A resort on one of the calmest beaches."}
  - {id: jw-marriott-cancun, name: "JW Marriott Cancún", at: [21.0875, -86.7705], tier: luxury, district: "Hotel Zone", nightly: 8000, styles: [resort, beach, family], summary: "Sea-facing balconies and a large spa."}
  - {id: nizuc-resort-spa, name: "Nizuc Resort & Spa", at: [21.0345, -86.7850], tier: luxury, district: "Hotel Zone", nightly: 14000, styles: [resort, beach], summary: "Secluded suites between mangrove and reef."}
  - {id: hyatt-ziva-cancun, name: "Hyatt Ziva Cancún", at: [21.1370, -86.7425], tier: luxury, district: "Punta Cancún", nightly: 11500, styles: [resort, beach, family], summary: "An all-inclusive resort with the sea on three sides."}
  - {id: hotel-riu-cancun, name: "Hotel Riu Cancún", at: [21.1380, -86.7510], tier: mid, district: "Punta Cancún", nightly: 6000, styles: [resort, beach], summary: "A large all-inclusive hotel near the nightlife.", confirmed: [location]}
happenings:
  - {name: "Day of the Dead", when: "Oct 31-Nov 02", venue: "Parque de las Palapas and Xcaret", tags: [history, family], summary: "Altars, marigolds and Maya dishes honour the departed."}
  - {name: "Independence Night", when: "Sep 15 19:00-24:00", venue: "Palacio Municipal", tags: [music, history], summary: "Fireworks follow the cry of Viva México."}
  - {name: "Spring equinox", when: "Mar 19-Mar 22", approximate: true, venue: "Chichén Itzá", tags: [history, photography], summary: "A serpent of shadow slides down the pyramid."}
  - {name: "Whale shark season", when: "Jun 01-Sep 15", approximate: true, venue: "Off Isla Mujeres", tags: [animals, boats], summary: "Licensed boats take snorkellers to the world's largest fish."}
notes:
  - {topic: when_to_go, text: "December to April is dry and sunny, with student crowds in March. Hurricanes are likeliest from August to October."}
  - {topic: when_to_go, tags: [beach], text: "Sargassum weed can pile up on east-facing beaches from spring to autumn. North-facing ones and Playa Norte usually stay clearer."}
  - {topic: getting_around, text: "Frequent buses run the length of the Hotel Zone to downtown, for cash in pesos. Taxis have no meters, so agree the fare first."}
  - {topic: customs, text: "Tip 10 to 15 percent, checking that service is not already on the bill. Paying in pesos gets a better rate than dollars."}
  - {topic: safety, text: "Drink bottled water, use cash machines inside banks and walk past the timeshare sellers at the airport. Dial 911 in an emergency."}
  - {topic: safety, tags: [beach], text: "The open Caribbean side has strong currents, so obey the flags. Never swim in the lagoon, which has crocodiles."}
  - {topic: neighbourhoods, text: "The Hotel Zone is a long sandbar of resorts. Downtown has no beach but far cheaper beds and better tacos."}
  - {topic: dishes, tags: [food], text: "Try cochinita pibil, lime soup, tikin xic fish and crisp marquesitas. Habanero salsa is fiercely hot."}
  - {topic: markets, tags: [markets], text: "Mercado 28 sells souvenirs and expects bargaining, while Mercado 23 is for food."}
  - {topic: tips, tags: [history], text: "Chichén Itzá is in Yucatán state, an hour behind Cancún. Go early, with a hat and water."}
  - {topic: tips, tags: [beach], text: "Every beach is public, even in front of a resort; look for the signed access paths."}
  - {topic: tips, tags: [nature], text: "Rinse off sunscreen before entering a cenote, and never touch coral."}
