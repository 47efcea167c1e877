export const LIMITS = {
  requestCharacters: 8_000,
  wishes: 300,
  /** Of any list in a typed request or a wish. */
  listItems: 100,
  nameCharacters: 300,
  days: 30,
  cities: 8,
  travelers: 50,
  bodyBytes: 1024 * 1024,
  dayPlaces: 200,
  fileBytes: 50 * 1024 * 1024,
  filePlaces: 100_000,
} as const;
