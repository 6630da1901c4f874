import { z } from "zod";
import type { Access } from "@/lib/use-cases/shared/access";
import type { Route, RouteSpec } from "./define-route";
import { UNKNOWN_FIELDS_HEADER } from "./unknown-fields";

const WHO: Record<Access, string> = {
  anyone: "Needs no token.",
  reader: "For researchers and admins, and for anyone while public reading is on.",
  member: "For anyone who is signed in.",
  participant: "For someone who joined by a link, with their key as the token.",
  rater: "For anyone who is signed in, and for a participant with their key as the token.",
  researcher: "For researchers and admins.",
  admin: "For admins.",
  system: "For the command line alone.",
};

const errorSchema = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    problems: z
      .array(z.object({ field: z.string(), problem: z.string() }))
      .optional()
      .describe("For invalid input: each wrong field, by its path."),
  }),
});

function jsonSchemaOf(schema: z.ZodType, io: "input" | "output"): z.core.JSONSchema.BaseSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io, unrepresentable: "any" });
  return rest;
}

/** Any reply that is an object can carry warnings. */
function replySchemaOf(output: z.ZodType): z.core.JSONSchema.BaseSchema {
  const schema = jsonSchemaOf(output, "output");
  if (!schema.properties) return schema;
  const warnings = { type: "array", items: { type: "string" } } as const;
  return { ...schema, properties: { warnings, ...schema.properties } };
}

const jsonContent = (schema: object): object => ({ "application/json": { schema } });

/** The OpenAPI document for route modules, keyed by their paths, such as `/campaigns/{id}/next`. */
export function openApiDocument(modules: Record<string, Record<string, unknown>>, version: string): object {
  const paths = Object.entries(modules).flatMap(([path, exports]) => {
    const operations = Object.entries(exports).flatMap(([method, handler]) => {
      const spec = (handler as Partial<Route>).spec;
      return spec ? [[method.toLowerCase(), operationOf(path, method, spec)]] : [];
    });
    return operations.length > 0 ? [[path, Object.fromEntries(operations)]] : [];
  });
  return {
    openapi: "3.1.0",
    info: {
      title: "Leakboard",
      version,
      description:
        "Add bom=true to any request for CSV to get the byte order mark that Excel needs. " +
        `A request's unknown fields are ignored. The header ${UNKNOWN_FIELDS_HEADER} names them, and so do the warnings of a reply that is an object.`,
    },
    servers: [{ url: "/api/v1" }],
    security: [{ token: [] }],
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      schemas: { Error: replySchemaOf(errorSchema) },
    },
    paths: Object.fromEntries(paths),
  };
}

function operationOf(
  path: string,
  method: string,
  { summary, access, input, output, upload }: RouteSpec,
): object {
  const { properties = {}, required = [] } = jsonSchemaOf(input, "input");
  const fields = Object.entries(properties).filter(([name]) => name !== upload);
  const inPath = (name: string): boolean => path.includes(`{${name}}`);
  const inBody = (name: string): boolean => !inPath(name) && !upload && !["GET", "DELETE"].includes(method);
  const bodyFields = fields.filter(([name]) => inBody(name));
  const bodySchema = {
    type: "object",
    properties: Object.fromEntries(bodyFields),
    required: required.filter(inBody),
  };
  const body = upload ? { "application/octet-stream": {} } : bodyFields.length > 0 && jsonContent(bodySchema);
  const content =
    typeof output === "string" ? { [output]: {} } : output && jsonContent(replySchemaOf(output));

  return {
    summary,
    description: WHO[access],
    ...(access === "anyone" && { security: [] }),
    parameters: fields
      .filter(([name]) => !inBody(name))
      .map(([name, schema]) => ({
        name,
        schema,
        in: inPath(name) ? "path" : "query",
        required: inPath(name) || required.includes(name),
      })),
    ...(body && { requestBody: { content: body } }),
    responses: {
      "2XX": { description: "Success.", content },
      default: {
        description: "A refusal or a failure.",
        content: jsonContent({ $ref: "#/components/schemas/Error" }),
      },
    },
  };
}
