name: San Juan
aliases: [San Juan de Puerto Rico, Old San Juan]
country: PR
regions: [Puerto Rico, Caribbean, Greater Antilles, North America]
at: [18.4655, -66.1166]
time_zone: America/Puerto_Rico
currency: USD
compiled: "2026-12-25"
pitch: "A walled Spanish city of blue cobbles and salsa, with warm beaches in town and a rainforest an hour away."
known_for: [beach, history, nightlife, food, architecture, nature, music, romance]
walkable: true
ideal_days: 4
airports:
  - {code: SJU, name: "Luis Muñoz Marín International Airport", aliases: ["Luis Muñoz Marín"], at: [18.4394, -66.0018], minutes: 55, fare: 0.75}
ports:
  - {name: "Old San Juan cruise piers", aliases: ["Pier 3", "Pier 4", "cruise port"], at: [18.4625, -66.1120]}
  - {name: "Pan American Pier", at: [18.4565, -66.1010]}
districts:
  - {name: "Old San Juan", aliases: ["Viejo San Juan", "old town"], at: [18.4660, -66.1160]}
  - {name: "Condado", at: [18.4575, -66.0740]}
  - {name: "Isla Verde", at: [18.4430, -66.0180]}
  - {name: "Ocean Park", at: [18.4525, -66.0510]}
  - {name: "Santurce", aliases: ["Miramar"], at: [18.4480, -66.0680]}
  - {name: "Puerta de Tierra", at: [18.4650, -66.0910]}
cuisines: [puerto rican, caribbean]
costs: {transit_ride: 0.75, taxi_km: 2, sightseeing: 12, meal: [13, 27, 52, 115]}
climate:
  high: [28, 29, 29, 30, 31, 32, 32, 32, 32, 31, 30, 29]
  low: [22, 22, 23, 24, 25, 25, 26, 26, 25, 25, 24, 23]
  rain_days: [14, 10, 9, 10, 12, 10, 14, 14, 13, 13, 15, 15]
---
areas:
  - {id: catano, name: "Cataño", mode: ferry, via: "Cataño ferry, then taxi", from: {name: "Pier 2", at: [18.4630, -66.1130]}, to: {name: "Casa Bacardí", at: [18.4595, -66.1410]}, minutes: 40, fare: 4, radius_km: 1}
  - {id: el-yunque-and-luquillo, name: "El Yunque and Luquillo", mode: driving, via: "Car or tour van", from: {name: "Old San Juan", at: [18.4655, -66.1166]}, to: {name: "El Portal visitor center", at: [18.3395, -65.7620]}, minutes: 55, fare: 25, radius_km: 8, day_trip: true}
  - {id: fajardo, name: "Fajardo", mode: driving, via: "Car or tour van", from: {name: "Old San Juan", at: [18.4655, -66.1166]}, to: {name: "Las Croabas", at: [18.3645, -65.6260]}, minutes: 75, fare: 30, radius_km: 4, day_trip: true}
sights:
  - {id: castillo-san-felipe-del-morro, name: "Castillo San Felipe del Morro", aliases: ["El Morro"], at: [18.4709, -66.1240], category: castle, renown: 10, minutes: 120, cost: 10, child_cost: 0, ages: {15: 0}, hours: "09:00-17:00; Nov Th[4] off; Dec 25 off; Jan 01 off", last_entry: 30, setting: mixed, tags: [history, architecture, views, family], wheelchair: limited, url: "https://www.nps.gov/saju/", summary: "Six levels of ramparts face the Atlantic beyond a lawn full of kites."}
  - {id: castillo-san-cristobal, name: "Castillo San Cristóbal", aliases: ["Fort San Cristóbal"], at: [18.4673, -66.1110], category: castle, renown: 9, minutes: 90, cost: 10, child_cost: 0, ages: {15: 0}, hours: "09:00-17:00; Nov Th[4] off; Dec 25 off; Jan 01 off", last_entry: 30, setting: mixed, tags: [history, architecture, views], wheelchair: limited, url: "https://www.nps.gov/saju/", summary: "Tunnels and sentry boxes in the vast landward fortress."}
  - {id: old-san-juan, name: "Old San Juan", local: "Viejo San Juan", at: [18.4663, -66.1170], category: neighbourhood, renown: 10, minutes: 90, cost: 0, hours: "24/7", setting: outdoor, tags: [history, architecture, photography, shopping, romance], wheelchair: limited, summary: "Blue cobbles run between balconied houses in every colour."}
  - {id: san-juan-cathedral, name: "San Juan Cathedral", local: "Catedral de San Juan Bautista", aliases: ["Cathedral of San Juan Bautista"], at: [18.4658, -66.1178], category: church, renown: 7, minutes: 30, cost: 0, hours: "09:00-16:00", setting: indoor, tags: [religion, history], summary: "Ponce de León lies in one of the oldest cathedrals of the Americas."}
  - {id: paseo-de-la-princesa, name: "Paseo de la Princesa", at: [18.4631, -66.1180], category: landmark, renown: 8, minutes: 40, cost: 0, hours: "24/7", setting: outdoor, best: evening, tags: [romance, views, history], wheelchair: "yes", summary: "A shady promenade below the walls ends at a bronze fountain."}
  - {id: paseo-del-morro, name: "Paseo del Morro", at: [18.4680, -66.1228], category: hike, renown: 6, minutes: 50, cost: 0, hours: "06:00-18:00", setting: outdoor, tags: [hiking, views, history], summary: "A waterside path of cats and iguanas under the ramparts."}
  - {id: san-juan-gate, name: "San Juan Gate", local: "Puerta de San Juan", at: [18.4653, -66.1194], category: monument, renown: 6, minutes: 15, cost: 0, hours: "24/7", setting: outdoor, tags: [history, photography], summary: "The red gate through which arrivals from Spain entered."}
  - {id: la-fortaleza, name: "La Fortaleza", aliases: ["Palacio de Santa Catalina"], at: [18.4642, -66.1192], category: palace, renown: 7, minutes: 20, cost: 0, setting: outdoor, tags: [history, architecture, photography], summary: "The governor's pale blue mansion closes a much-photographed street.", confirmed: [location]}
  - {id: san-jose-church, name: "San José Church", local: "Iglesia de San José", at: [18.4682, -66.1185], category: church, renown: 5, minutes: 25, setting: indoor, tags: [religion, architecture, history], summary: "Rare Gothic vaults behind a plain white front."}
  - {id: capilla-del-cristo, name: "Capilla del Cristo", aliases: ["Capilla del Santo Cristo de la Salud"], at: [18.4637, -66.1177], category: church, renown: 4, minutes: 15, cost: 0, setting: outdoor, tags: [religion, history], summary: "A tiny chapel on the wall, beside a park of pigeons."}
  - {id: casa-blanca, name: "Casa Blanca", local: "Museo Casa Blanca", at: [18.4671, -66.1202], category: museum, renown: 5, minutes: 45, hours: "We-Su 09:00-12:00,13:00-16:00", setting: mixed, tags: [history, museums], summary: "The Ponce de León family house and its fountain gardens."}
  - {id: museo-de-las-americas, name: "Museo de las Américas", aliases: ["Cuartel de Ballajá"], at: [18.4682, -66.1200], category: museum, renown: 5, minutes: 75, setting: indoor, tags: [museums, art, history], summary: "Folk art and Indigenous and African heritage in old barracks."}
  - {id: santa-maria-magdalena-de-pazzis-cemetery, name: "Santa María Magdalena de Pazzis Cemetery", local: "Cementerio Santa María Magdalena de Pazzis", at: [18.4700, -66.1203], category: cemetery, renown: 6, minutes: 25, cost: 0, hours: "08:00-15:00", setting: outdoor, tags: [history, photography], summary: "White tombs lie between the city wall and the surf."}
  - {id: plaza-de-armas, name: "Plaza de Armas", at: [18.4653, -66.1164], category: square, renown: 5, minutes: 20, cost: 0, hours: "24/7", setting: outdoor, tags: [history, architecture], wheelchair: "yes", summary: "Coffee kiosks and statues of the seasons before City Hall."}
  - {id: plaza-colon, name: "Plaza Colón", at: [18.4658, -66.1118], category: square, renown: 4, minutes: 15, cost: 0, hours: "24/7", setting: outdoor, tags: [history, shopping], wheelchair: "yes", summary: "Columbus on his column greets those entering the old town."}
  - {id: capitol-of-puerto-rico, name: "Capitol of Puerto Rico", local: "Capitolio de Puerto Rico", at: [18.4662, -66.1058], category: landmark, renown: 4, minutes: 30, cost: 0, hours: "Mo-Fr 09:00-16:00", setting: mixed, tags: [architecture, history], summary: "A marble dome lined with mosaics of island history."}
  - {id: la-factoria, name: "La Factoría", aliases: ["cocktail bar", "salsa"], at: [18.4677, -66.1167], category: nightlife, renown: 6, minutes: 90, cost: 15, hours: "18:00-02:00", setting: indoor, best: evening, tags: [nightlife, music], summary: "Unmarked doors link cocktail rooms and a salsa floor."}
  - {id: la-placita-de-santurce, name: "La Placita de Santurce", aliases: ["salsa dancing"], at: [18.4505, -66.0705], category: nightlife, renown: 7, minutes: 100, cost: 0, hours: "Th-Su 18:00-02:00", setting: outdoor, best: evening, tags: [nightlife, music, food], summary: "A market square that becomes a street party."}
  - {id: santurce-market, name: "Santurce Market", local: "Plaza del Mercado de Santurce", at: [18.4505, -66.0704], category: market, renown: 3, minutes: 30, cost: 0, hours: "Mo-Sa 07:00-16:00", setting: indoor, best: morning, tags: [markets, food], summary: "Fruit shakes and plantains in a small old hall."}
  - {id: rio-piedras-market, name: "Río Piedras Market", local: "Plaza del Mercado de Río Piedras", at: [18.3997, -66.0470], category: market, renown: 2, minutes: 50, cost: 0, hours: "Mo-Sa 07:00-16:00", setting: indoor, best: morning, tags: [markets, food], summary: "Herb sellers and lunch counters far from the cruise crowds."}
  - {id: museo-de-arte-de-puerto-rico, name: "Museo de Arte de Puerto Rico", aliases: ["Puerto Rico Museum of Art"], at: [18.4483, -66.0662], category: museum, renown: 6, minutes: 100, cost: 12, hours: "Th-Sa 10:00-17:00; Su 11:00-17:00", setting: indoor, tags: [art, museums], wheelchair: "yes", url: "https://www.mapr.org", summary: "Island painting from Campeche onward, with a sculpture garden."}
  - {id: museum-of-contemporary-art-of-puerto-rico, name: "Museum of Contemporary Art of Puerto Rico", local: "Museo de Arte Contemporáneo de Puerto Rico", at: [18.4463, -66.0698], category: museum, renown: 3, minutes: 60, setting: indoor, tags: [art, museums], summary: "Caribbean artists around a brick schoolhouse courtyard."}
  - {id: calle-cerra-murals, name: "Calle Cerra murals", at: [18.4520, -66.0795], category: neighbourhood, renown: 4, minutes: 45, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [art, photography], summary: "Whole buildings serve as canvases in Santurce."}
  - {id: calle-loiza, name: "Calle Loíza", at: [18.4515, -66.0570], category: neighbourhood, renown: 4, minutes: 75, cost: 0, hours: "11:00-24:00", setting: outdoor, tags: [food, nightlife, shopping], summary: "Bars, bakeries and boutiques behind the beach."}
  - {id: distrito-t-mobile, name: "Distrito T-Mobile", at: [18.4545, -66.0925], category: nightlife, renown: 3, minutes: 90, cost: 0, hours: "12:00-24:00", setting: mixed, best: evening, tags: [nightlife, family, music], wheelchair: "yes", summary: "Giant screens, live bands and an urban zip line."}
  - {id: condado-beach, name: "Condado Beach", local: "Playa del Condado", at: [18.4580, -66.0720], category: beach, renown: 8, minutes: 180, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [beach], summary: "Golden sand below the hotels, with surf too treacherous for swimming."}
  - {id: isla-verde-beach, name: "Isla Verde Beach", local: "Playa de Isla Verde", at: [18.4445, -66.0170], category: beach, renown: 8, minutes: 210, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [beach, family, sport], summary: "A long palm-lined curve of warm, easy water."}
  - {id: ocean-park-beach, name: "Ocean Park Beach", aliases: ["Ocean Park"], at: [18.4545, -66.0530], category: beach, renown: 6, minutes: 180, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [beach, sport], summary: "Kitesurfers and beach tennis in a quiet residential quarter."}
  - {id: escambron-beach, name: "Escambrón Beach", local: "Balneario El Escambrón", at: [18.4665, -66.0900], category: beach, renown: 6, minutes: 180, cost: 0, hours: "08:30-17:00", setting: outdoor, tags: [beach, family, animals], summary: "A reef-sheltered cove for snorkelling near the old town."}
  - {id: carolina-beach, name: "Carolina Beach", local: "Balneario de Carolina", at: [18.4470, -65.9970], category: beach, renown: 4, minutes: 180, cost: 0, hours: "Tu-Su 08:00-17:00", setting: outdoor, tags: [beach, family], summary: "A broad public beach with lifeguards and showers."}
  - {id: playita-del-condado, name: "Playita del Condado", at: [18.4612, -66.0825], category: beach, renown: 4, minutes: 120, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [beach, family], summary: "A pocket of sand facing little Fort San Gerónimo."}
  - {id: condado-lagoon, name: "Condado Lagoon", local: "Laguna del Condado", at: [18.4570, -66.0800], category: other, renown: 4, minutes: 90, hours: "09:00-17:00", setting: outdoor, tags: [boats, sport, animals], summary: "Paddle flat water where manatees sometimes surface."}
  - {id: pinones, name: "Piñones", at: [18.4560, -65.9800], category: beach, renown: 6, minutes: 180, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [beach, food, nature], summary: "Fritter shacks, mangroves and a boardwalk along wild shore."}
  - {id: luis-munoz-rivera-park, name: "Luis Muñoz Rivera Park", local: "Parque Luis Muñoz Rivera", at: [18.4640, -66.0930], category: park, renown: 3, minutes: 40, cost: 0, hours: "06:00-18:00", setting: outdoor, tags: [parks, family], summary: "Old trees and gazebos across from the sea."}
  - {id: san-juan-botanical-garden, name: "San Juan Botanical Garden", local: "Jardín Botánico de la Universidad de Puerto Rico", at: [18.3900, -66.0560], category: garden, renown: 3, minutes: 90, cost: 0, setting: outdoor, tags: [nature, parks], summary: "Palms, bamboo and lily ponds kept by the university."}
  - {id: casa-bacardi, name: "Casa Bacardí", aliases: ["Bacardi Distillery", "rum tasting", "rum tour"], at: [18.4595, -66.1410], area: catano, category: other, renown: 6, minutes: 100, setting: mixed, tags: [food, history], book_days: 3, summary: "Tours and cocktail classes at the great rum distillery."}
  - {id: el-yunque-national-forest, name: "El Yunque National Forest", aliases: ["El Yunque", "rainforest"], at: [18.3030, -65.7850], area: el-yunque-and-luquillo, category: hike, renown: 9, minutes: 210, cost: 0, hours: "08:00-17:00; Dec 25 off", setting: outdoor, tags: [hiking, nature, views, family], wheelchair: limited, summary: "Tree ferns, river pools and calling frogs in a mountain rainforest."}
  - {id: yokahu-tower, name: "Yokahú Tower", local: "Torre Yokahú", at: [18.3125, -65.7702], area: el-yunque-and-luquillo, category: viewpoint, renown: 5, minutes: 25, cost: 0, hours: "09:00-16:30; Dec 25 off", setting: outdoor, stairs: true, tags: [views, nature], within: el-yunque-national-forest, wheelchair: "no", summary: "Climb above the canopy to see the coast."}
  - {id: la-coca-falls, name: "La Coca Falls", local: "Cascada La Coca", at: [18.3183, -65.7712], area: el-yunque-and-luquillo, category: viewpoint, renown: 5, minutes: 15, cost: 0, hours: "08:00-17:00; Dec 25 off", setting: outdoor, tags: [nature, photography], within: el-yunque-national-forest, summary: "Water sheets down a dark rock face by the road."}
  - {id: luquillo-beach, name: "Luquillo Beach", local: "Balneario La Monserrate", at: [18.3845, -65.7300], area: el-yunque-and-luquillo, category: beach, renown: 7, minutes: 150, cost: 0, hours: "We-Su 08:30-17:00", setting: outdoor, tags: [beach, family], summary: "A calm crescent of coconut palms below the mountains."}
  - {id: seven-seas-beach, name: "Seven Seas Beach", local: "Balneario Seven Seas", at: [18.3695, -65.6360], area: fajardo, category: beach, renown: 4, minutes: 180, cost: 0, hours: "sunrise-sunset", setting: outdoor, tags: [beach, nature, family], summary: "Clear shallows and a trail to emptier coves."}
  - {id: laguna-grande, name: "Laguna Grande", aliases: ["Fajardo bioluminescent bay", "bio bay", "bioluminescent bay", "night kayaking"], at: [18.3760, -65.6230], area: fajardo, category: other, renown: 6, minutes: 120, cost: 60, hours: "Mo-Sa 18:00-22:30", setting: outdoor, best: evening, on_request: true, tags: [nature, boats, romance], book_days: 7, wheelchair: "no", summary: "Kayak through mangroves into water that sparks in the dark."}
restaurants:
  - {id: barrachina, name: "Barrachina", at: [18.4645, -66.1172], cuisines: [puerto rican, caribbean], price_level: 2, diets: [pescatarian], hours: "11:00-21:00", summary: "Mofongo in a courtyard that claims the piña colada."}
  - {id: cafe-manolin, name: "Café Manolín", at: [18.4652, -66.1150], cuisines: [puerto rican, diner], price_level: 1, hours: "Mo-Sa 07:00-15:30", light: true, summary: "Rice, beans and steak at an old lunch counter."}
  - {id: cafeteria-mallorca, name: "Cafetería Mallorca", at: [18.4659, -66.1141], cuisines: [puerto rican, bakery], price_level: 1, hours: "07:00-17:00", meals: [breakfast, lunch], light: true, summary: "Sugar-dusted ham and cheese buns."}
  - {id: el-jibarito, name: "El Jibarito", at: [18.4669, -66.1152], cuisines: [puerto rican], price_level: 1, diets: [pescatarian], hours: "11:00-21:00", summary: "Home cooking on Calle Sol."}
  - {id: deaverdura, name: "Deaverdura", at: [18.4668, -66.1164], cuisines: [puerto rican], price_level: 1, meals: [lunch], summary: "A short chalkboard of roast pork and beans."}
  - {id: raices, name: "Raíces", at: [18.4646, -66.1135], cuisines: [puerto rican], price_level: 2, diets: [pescatarian], hours: "11:00-22:00", summary: "Mofongo served in wooden mortars."}
  - {id: marmalade, name: "Marmalade", at: [18.4654, -66.1130], cuisines: [contemporary], price_level: 4, diets: [vegetarian, vegan, gluten_free, pescatarian], hours: "Tu-Sa 17:00-22:00", summary: "Tasting menus with a famous white bean soup."}
  - {id: cafe-berlin, name: "Café Berlin", at: [18.4661, -66.1122], cuisines: [international, puerto rican], price_level: 2, diets: [vegetarian, vegan, pescatarian], hours: "09:00-22:00", summary: "Tofu mofongo and fresh fish on Plaza Colón."}
  - {id: st-germain-bistro, name: "St. Germain Bistro", at: [18.4668, -66.1163], cuisines: [cafe, french], price_level: 2, diets: [vegetarian, pescatarian], summary: "Salads and pitas on an old-town corner."}
  - {id: pirilo-pizza-rustica, name: "Pirilo Pizza Rústica", at: [18.4650, -66.1152], cuisines: [pizza, italian], price_level: 2, diets: [vegetarian, vegan], hours: "11:30-22:00", summary: "Thin pizzas with island toppings."}
  - {id: chocobar-cortes, name: "Chocobar Cortés", at: [18.4654, -66.1156], cuisines: [cafe, puerto rican], price_level: 2, diets: [vegetarian], hours: "08:00-16:00", meals: [breakfast, lunch, dinner], summary: "Chocolate finds its way into nearly every dish."}
  - {id: cafe-cuatro-sombras, name: "Café Cuatro Sombras", at: [18.4641, -66.1148], cuisines: [cafe], price_level: 1, diets: [vegetarian], hours: "08:00-16:00", meals: [breakfast, lunch], light: true, summary: "Estate coffee and toast with guava butter."}
  - {id: santaella, name: "Santaella", at: [18.4501, -66.0709], cuisines: [puerto rican, contemporary], price_level: 3, diets: [pescatarian], meals: [dinner], summary: "Refined island dishes beside La Placita."}
  - {id: la-casita-blanca, name: "La Casita Blanca", at: [18.4423, -66.0555], cuisines: [puerto rican], price_level: 2, hours: "11:30-16:00", summary: "Stews and cod fritters in a homely cottage."}
  - {id: bebos-cafe, name: "Bebo's Café", at: [18.4520, -66.0632], cuisines: [puerto rican], price_level: 1, diets: [pescatarian], hours: "08:00-23:00", summary: "Big plates of everyday favourites."}
  - {id: kasalta, name: "Kasalta", at: [18.4525, -66.0545], cuisines: [bakery, puerto rican, spanish], price_level: 1, hours: "07:00-20:00", meals: [breakfast, lunch, dinner], summary: "Pressed sandwiches and pastries in Ocean Park."}
  - {id: 1919-restaurant, name: "1919 Restaurant", at: [18.4585, -66.0760], cuisines: [contemporary], price_level: 4, diets: [pescatarian], hours: "Tu-Sa 18:00-21:30", summary: "Ocean-front fine dining in the Vanderbilt."}
  - {id: ropa-vieja-grill, name: "Ropa Vieja Grill", at: [18.4578, -66.0775], cuisines: [cuban, puerto rican], price_level: 2, diets: [pescatarian], hours: "11:00-22:00", summary: "Shredded beef and plantain risotto in Condado."}
  - {id: orozcos, name: "Orozco's", at: [18.4560, -66.0722], cuisines: [puerto rican], price_level: 2, diets: [pescatarian], hours: "11:30-22:00", summary: "A family standby for stuffed mofongo."}
  - {id: pinkys, name: "Pinky's", at: [18.4557, -66.0665], cuisines: [cafe, sandwiches], price_level: 1, diets: [vegetarian], meals: [lunch], light: true, summary: "Wraps and smoothies for the beach."}
  - {id: metropol-isla-verde, name: "Metropol Isla Verde", at: [18.4410, -66.0115], cuisines: [cuban, puerto rican], price_level: 2, diets: [pescatarian], hours: "11:30-22:00", summary: "Stuffed hen and black beans for big families."}
  - {id: panaderia-espana, name: "Panadería España", at: [18.4440, -66.0330], cuisines: [spanish, bakery], price_level: 1, hours: "07:00-21:00", summary: "Galician broth and sandwiches near the beach."}
  - {id: kiosko-el-boricua, name: "Kiosko El Boricua", at: [18.4545, -65.9850], cuisines: [puerto rican, street food], price_level: 1, diets: [pescatarian], light: true, summary: "Wood-fired crab fritters in Piñones."}
  - {id: luquillo-kiosks, name: "Luquillo Kiosks", local: "Kioskos de Luquillo", at: [18.3805, -65.7355], area: el-yunque-and-luquillo, cuisines: [puerto rican, seafood], price_level: 1, diets: [pescatarian], hours: "11:00-21:00", summary: "A long row of fritter stands and fish grills."}
  - {id: la-estacion, name: "La Estación", at: [18.3460, -65.6380], area: fajardo, cuisines: [barbecue, puerto rican], price_level: 2, diets: [pescatarian], summary: "Smoked meats and fish in a former Fajardo filling station."}
hotels:
  - {id: fortaleza-guest-house, name: "Fortaleza Guest House", at: [18.4655, -66.1128], tier: budget, district: "Old San Juan", nightly: 75, summary: "Very simple rooms in the old town."}
  - {id: nomada-urban-beach-hostel, name: "Nomada Urban Beach Hostel", at: [18.4510, -66.0440], tier: budget, district: "Ocean Park", nightly: 85, styles: [hostel, beach], summary: "A rooftop hostel a short walk from the sand."}
  - {id: the-gallery-inn, name: "The Gallery Inn", at: [18.4681, -66.1150], tier: mid, district: "Old San Juan", nightly: 220, styles: [boutique, historic], summary: "An artist's maze of patios, parrots and sculpture."}
  - {id: caribe-hilton, name: "Caribe Hilton", at: [18.4631, -66.0853], tier: mid, district: "Puerta de Tierra", nightly: 320, styles: [resort, beach, family], summary: "Pools and a sheltered cove on their own peninsula."}
  - {id: hotel-el-convento, name: "Hotel El Convento", at: [18.4662, -66.1182], tier: luxury, district: "Old San Juan", nightly: 380, styles: [historic, boutique], summary: "A Carmelite convent facing the cathedral."}
  - {id: condado-vanderbilt-hotel, name: "Condado Vanderbilt Hotel", at: [18.4585, -66.0761], tier: luxury, district: "Condado", nightly: 550, styles: [resort, historic, beach], summary: "Restored seafront splendour in Condado."}
  - {id: fairmont-el-san-juan-hotel, name: "Fairmont El San Juan Hotel", at: [18.4440, -66.0170], tier: luxury, district: "Isla Verde", nightly: 450, styles: [resort, beach, family], summary: "A grand lobby and pools on Isla Verde's beach."}
happenings:
  - {name: "Fiestas de la Calle San Sebastián", when: "Jan 14-Jan 24", approximate: true, venue: "Old San Juan", tags: [music, nightlife], summary: "Four days of plena drums and giant masks end the holidays."}
  - {name: "Noche de San Juan", when: "Jun 23 19:00-24:00", venue: "The city's beaches", tags: [beach, nightlife], summary: "Everyone falls backwards into the sea at midnight for luck."}
  - {name: "Three Kings Day", when: "Jan 06", venue: "Old San Juan", tags: [family, religion], summary: "Music and gifts for the children's biggest holiday."}
notes:
  - {topic: when_to_go, text: "December to April is drier and busiest. Hurricane season runs from June to November and peaks around September."}
  - {topic: getting_around, text: "Walk in Old San Juan and use taxis or ride apps elsewhere, as buses are slow. El Yunque needs a car or a tour."}
  - {topic: customs, text: "Spanish comes first, though English is widely spoken. Greet people with buenos días, and tip 15 to 20 percent."}
  - {topic: safety, tags: [beach], text: "Rip currents at Condado Beach drown swimmers every year. Swim at Escambrón or Isla Verde, and heed the flags."}
  - {topic: safety, tags: [hiking], text: "Leave rainforest rivers as soon as it rains or the water clouds, because floods arrive in moments. Check which trails are open."}
  - {topic: neighbourhoods, text: "Stay in Old San Juan for history, Condado for resorts, Isla Verde for the best sand and Santurce for food and art."}
  - {topic: dishes, tags: [food], text: "Try mofongo, roast lechón, arroz con gandules and alcapurrias. Beans and rice are often cooked with pork."}
  - {topic: markets, tags: [markets], text: "Craft sellers gather along Paseo de la Princesa at weekends."}
  - {topic: tips, text: "Puerto Rico uses the US dollar, and US citizens flying from the mainland need no passport."}
  - {topic: tips, tags: [history], text: "One ticket admits you to both great forts, so keep the receipt. Neither has much shade."}
  - {topic: tips, tags: [nature], text: "Bioluminescent bays glow best near the new moon."}
  - {topic: tips, tags: [beach], text: "Vieques and Culebra are reached by ferry from Ceiba or by small plane, and deserve a night of their own."}
