/** A deployed stack keeps each group of keys in a secret of its own, so that a function reads only those it needs. */
export const SECRET_GROUPS = {
  travel: {
    variable: "TRIP_SECRET_ARN",
    keys: ["GOOGLE_MAPS_API_KEY", "DUFFEL_API_KEY", "LITEAPI_API_KEY", "TICKETMASTER_API_KEY", "OPEN_METEO_API_KEY"],
  },
  model: { variable: "TRIP_MODEL_SECRET_ARN", keys: ["OPENAI_API_KEY", "OPENROUTER_API_KEY"] },
  telemetry: {
    variable: "TRIP_TELEMETRY_SECRET_ARN",
    keys: ["OTEL_EXPORTER_OTLP_HEADERS", "OTEL_EXPORTER_OTLP_TRACES_HEADERS"],
  },
  token: { variable: "TRIP_TOKEN_SECRET_ARN", keys: ["TRIP_API_TOKEN"] },
};
export type SecretGroup = keyof typeof SECRET_GROUPS;
