import { z } from 'zod';
import { fileSchema } from '../src/catalogue/load/schema.js';
import { configSchema } from '../src/triage/settings/config.js';

function jsonSchema(title: string, schema: z.ZodType): string {
  return `${JSON.stringify({ title, ...z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }) }, null, 2)}\n`;
}

/** The JSON Schemas for editors, by path, from the schemas that really check the files. */
export const SCHEMAS: Record<string, string> = {
  'schemas/entry.json': jsonSchema('A dejabug catalogue file', fileSchema),
  'schemas/config.json': jsonSchema('.github/dejabug.yml', configSchema),
};
