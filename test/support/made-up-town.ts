// An article of the project's own making, on a town that does not exist.

export const CENTRE = { latitude: 47.2, longitude: 5.2 };

/** A listing some hundreds of metres north of the centre, or with no position. */
export function listing(type, name, north, fields = {}) {
  const position = north === undefined ? {} : { lat: CENTRE.latitude + north / 1110, long: CENTRE.longitude };
  const pairs = Object.entries({ name, ...position, ...fields }).map(([key, value]) => `${key}=${value}`);
  return `* {{${type} | ${pairs.join(" | ")} }}`;
}

const fillers = Array.from({ length: 8 }, (_, at) =>
  listing("see", `${"ABCDEFGH"[at]}ttic Museum`, 10 + at, { content: "A small collection of tools." }),
);

export const ARTICLE = `{{geo|${CENTRE.latitude}|${CENTRE.longitude}}}

'''Quillon''' is a river town that people come to for the Corvane and for the view from Gannet Peak, high above it.
==See==
===Museums===
${fillers.join("\n")}
${listing("see", "Tessel Museum", undefined, { wikidata: "Q7", price: "€9", content: "A must-see, with the largest collection of mosaics in Europe. It is world-famous." })}
===Corvane===
${listing("see", "Corvane", 1, { alt: "Корван", address: "1 Rue Haute", price: "{{EUR|14}}", wikidata: "Q5", content: "A vast palace, and a World Heritage Site." })}
${listing("see", "Hall of Herons", 2, { content: "The throne room." })}
${listing("see", "Mirror Court", undefined, { content: "Inside the Corvane, and a must-see. World-famous for its pools." })}
===Parks===
${listing("see", "Linden Park", 30, { content: "Lawns and old trees. Admission €4." })}
${listing("see", "Alder Park", 35, { content: "Lawns by the river, where the entrance fee varies by season." })}
${listing("see", "Rowan Park", 40, { content: "Lawns. No entrance fee." })}
${listing("see", "Bellwort Mill", 45, { wikidata: "Q9", content: "Allow two hours for the machinery." })}
${listing("see", "Otter Island", 50, { content: "The most famous sight, unmissable and iconic. Boats leave hourly." })}
The path ends at the {{marker|type=see|name=Weir Gate|lat=47.205|long=5.21}}, which was once the way in.

Beyond the town lies [[Harrow Fell]].
==Do==
${listing("do", "Cable car to the top of Gannet Peak", 20, { price: "€20", content: "Goes up in six minutes." })}
${listing("do", "[[Wonderwick]]", undefined)}
${listing("do", "Park Run Festival", 6, { content: "Held in May." })}
${listing("do", "Cooking class", 7)}
==Eat==
${listing("eat", "El Sombrero", 1, { content: "Mexican food, with a long list of sauces and a longer one of drinks." })}
${listing("eat", "Chez Odile", 1.5, { content: "Traditional dishes." })}
${listing("eat", "Gelateria Blu", 1.7)}`;

export const PAGES = {
  Quillon: ARTICLE,
  Wonderwick: "{{geo|47.25|5.25}}\n'''Wonderwick''' is a theme park with forty rides.",
  "Harrow Fell": "{{geo|47.3|5.2}}{{usablepark}}\n'''Harrow Fell''' is a national park of moors.",
};

/** The same article, moved to a real town. */
export function articleAt({ latitude, longitude }) {
  return ARTICLE.replace(/\{\{geo.*/, `{{geo|${latitude}|${longitude}}}`)
    .replace(/lat=([\d.]+)/g, (_, at) => `lat=${at - CENTRE.latitude + latitude}`)
    .replace(/long=([\d.]+)/g, (_, at) => `long=${at - CENTRE.longitude + longitude}`);
}
