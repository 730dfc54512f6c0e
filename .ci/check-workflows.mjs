// Checks the workflows and the action that are named as arguments with GitHub's own parser.
import { readFileSync } from 'node:fs';

import { NoOperationTraceWriter, convertWorkflowTemplate, parseWorkflow } from '@actions/workflow-parser';
import { parseAction } from '@actions/workflow-parser/actions/action-parser';

/**
 * Returns the message of each mistake in a file.
 * @param {string} name
 * @returns {Promise<string[]>}
 */
async function mistakesIn(name) {
  const file = { name, content: readFileSync(name, 'utf8') };
  const isAnAction = name.endsWith('action.yml');
  const { context, value } = (isAnAction ? parseAction : parseWorkflow)(file, new NoOperationTraceWriter());
  if (value && !isAnAction) {
    await convertWorkflowTemplate(context, value);
  }
  return context.errors.getErrors().map((error) => error.message);
}

for (const name of process.argv.slice(2)) {
  for (const mistake of await mistakesIn(name)) {
    console.error(mistake);
    process.exitCode = 1;
  }
}
