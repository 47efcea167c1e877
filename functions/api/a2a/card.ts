import * as z from "zod";
import manifest from "../../../package.json" with { type: "json" };
import { AGENTS, type AgentName } from "./agents.ts";

export const VERSIONS = ["1.0", "0.3"] as const;
export type Version = (typeof VERSIONS)[number];

/** A skill has no field for schemas, and a strict client drops unknown ones, so they go in an extension. */
export const SCHEMAS_EXTENSION = "urn:trip-planner:skill-schemas:v1";

const Words = z.array(z.string());

export const Card = z
  .looseObject({
    name: z.string(),
    description: z.string(),
    version: z.string(),
    url: z.string().optional().describe("In version 0.3"),
    supportedInterfaces: z.array(
      z.object({ url: z.string(), protocolBinding: z.string(), protocolVersion: z.enum(VERSIONS) }),
    ),
    capabilities: z.looseObject({ streaming: z.boolean() }),
    skills: z.array(
      z.object({ id: z.string(), name: z.string(), description: z.string(), tags: Words, examples: Words }),
    ),
  })
  .meta({ id: "AgentCard" });
export type Card = z.infer<typeof Card>;

export interface Site {
  url: string;
  needsToken: boolean;
}

const TOKEN = { scheme: "bearer", description: "The stack's token, or a traveler's. A laptop's operator needs none." };

/** A caller that names no version speaks 0.3. Undefined for a version that is not served. */
export function versionOf(asked: string | undefined): Version | undefined {
  return VERSIONS.find((version) => `${asked?.trim() || "0.3"}.`.startsWith(`${version}.`));
}

function fieldsOf(version: Version, url: string, needsToken: boolean): object {
  if (version === "1.0") {
    return {
      securitySchemes: { bearer: { httpAuthSecurityScheme: TOKEN } },
      securityRequirements: needsToken ? [{ schemes: { bearer: { list: [] } } }] : [],
    };
  }
  return {
    url,
    protocolVersion: "0.3.0",
    preferredTransport: "JSONRPC",
    securitySchemes: { bearer: { type: "http", ...TOKEN } },
    security: needsToken ? [{ bearer: [] }] : [],
  };
}

export function cardOf(name: AgentName, site: Site, version: Version): Card {
  const { title, description, skill, input, output, examples } = AGENTS[name];
  const url = `${site.url}/agents/${name}/`;
  const schemas = { input: z.toJSONSchema(input, { io: "input" }), output: z.toJSONSchema(output) };
  return {
    name: title,
    description,
    version: manifest.version,
    documentationUrl: `${site.url}/agents`,
    ...fieldsOf(version, url, site.needsToken),
    supportedInterfaces: VERSIONS.map((protocolVersion) => ({ url, protocolBinding: "JSONRPC", protocolVersion })),
    defaultInputModes: ["application/json", "text/plain"],
    defaultOutputModes: name === "orchestrator" ? ["application/json", "text/markdown"] : ["application/json"],
    skills: [
      {
        ...skill,
        description,
        examples: examples.map((example) => (typeof example === "string" ? example : JSON.stringify(example))),
      },
    ],
    capabilities: {
      streaming: true,
      pushNotifications: false,
      extensions: [
        {
          uri: SCHEMAS_EXTENSION,
          description: "The JSON Schemas of each skill's input and output, by the skill's id",
          required: false,
          params: { [skill.id]: schemas },
        },
      ],
    },
  };
}
