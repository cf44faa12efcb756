// The parts of a page that list findings, and the exceptions to ask for.
import { groupBy } from '@gatehouse/kube';
import { plural, type Block, type Cell, type Link } from '@gatehouse/reports';
import { FOLD, heading, onlyIn, severityCell, text } from './blocks.ts';

import { countObjects, isToDo, type RowToAskFor, type Task } from './tasks.ts';
import { byTeam } from './teams.ts';

/** Stands among the outcomes in the page's menu, for the findings that the heat map counts. */
const TO_DO = 'anything to do';

export function linkToTasks(filters: { team?: string; rule?: string }): Link {
  return { table: 'findings', filters: { ...filters, outcome: TO_DO } };
}

function describeDue({ due, date, step }: Task): string {
  switch (due) {
    case 'now':
      return 'Fix now';
    case 'date':
      return `Fix by ${date}`;
    case 'enforcement':
      return step ? `Fix before step ${step}` : 'Fix before it is enforced';
    case 'exception':
      return 'Ask for an exception';
    case 'warning':
      return 'Look into the warning';
    case 'unchecked':
      return 'Could not be checked';
    case 'requester':
      return 'Excepted by requester';
    case 'never':
      return 'Excepted with no end';
  }
}

function containerOf({ container, injected }: Task): string {
  return container === null ? '' : `${container}${injected ? ' (injected)' : ''}`;
}

function fixOf({ fix, note }: Task): string {
  return note ? `${fix} (${note})` : fix;
}

/** For text and Markdown. */
const COLUMNS = ['Object', 'Container', 'Rule', 'Severity', 'Outcome', 'Finding'];

function cellsOf(task: Task): Cell[] {
  return [task.object, containerOf(task), task.rule, task.severity, task.outcome, `${task.message}; ${fixOf(task)}`];
}

/** Text and Markdown: each team's most urgent findings. */
export function tasksByTeam(tasks: readonly Task[]): Block[] {
  const blocks = byTeam(tasks.filter(({ due }) => due !== 'never')).flatMap(([team, own]): Block[] => [
    heading(team === 'unowned' ? 'Unowned' : `Team ${team}`),
    {
      type: 'table',
      columns: ['To do', ...COLUMNS],
      rows: own.map((task) => [describeDue(task), ...cellsOf(task)]),
      fold: FOLD.table,
      // A label's value is safe on a command line, but a manifest's may be any text.
      unfoldWith: /^\w[\w.-]*$/.test(team) ? `--team ${team}` : undefined,
    },
  ]);
  return onlyIn(['text', 'markdown'], blocks);
}

/** HTML: every finding in one table, with filters. An object leads to the row to ask for, if it has one. */
export function taskTable(tasks: readonly Task[], rows: readonly RowToAskFor[]): Block[] {
  if (tasks.length === 0) return [];
  const withRow = new Set(rows.map(({ object }) => object));
  const table: Block = {
    type: 'table',
    columns: ['Team', 'Object', 'Rule', 'Severity', 'Finding and fix', 'To do'],
    widths: [11, 21, 16, 8, 31, 13],
    rows: tasks.map((task) => [
      task.team,
      {
        value: task.object,
        link: withRow.has(task.object) ? { table: 'rows', filters: { text: task.object } } : undefined,
        detail: task.container === null ? undefined : `container ${containerOf(task)}`,
      },
      task.rule,
      severityCell(task.severity),
      { value: task.message, detail: fixOf(task) },
      { value: describeDue(task), detail: task.mark === 'unreviewed' ? task.outcome : `${task.outcome}, ${task.mark}` },
    ]),
    fold: FOLD.filtered,
    filter: {
      id: 'findings',
      tags: tasks.map((task) => ({
        team: [task.team],
        rule: [task.rule],
        severity: [task.severity],
        outcome: isToDo(task) ? [task.outcome, TO_DO] : [task.outcome],
      })),
    },
  };
  return onlyIn(
    ['html'],
    [
      heading('Findings'),
      text(
        `An object has a row for each place where it breaks a rule.${withRow.size > 0 ? ' Where its name is a link, that leads to the exception to ask for.' : ''}`,
      ),
      table,
    ],
  );
}

/** One team's whole list, with nothing folded away in text or Markdown. */
export function toDoList(tasks: readonly Task[], rows: readonly RowToAskFor[]): Block[] {
  const toDo = tasks.filter(isToDo);
  const count = (due: Task['due']): number => tasks.filter((task) => task.due === due).length;
  const parts = [
    [count('now'), 'to fix now'],
    [count('date'), 'to fix before an exception ends'],
    [count('enforcement'), 'to fix before a rule is enforced'],
    [count('exception'), 'to ask an exception for'],
    [count('warning'), 'to look into'],
  ] as const;
  const counts = parts.filter(([number]) => number > 0).map((part) => part.join(' '));
  const objects = countObjects(toDo);
  const groups = groupBy(
    tasks.filter(({ due }) => due !== 'never'),
    describeDue,
  );
  return [
    text(
      toDo.length > 0
        ? `To do: ${plural(toDo.length, 'finding')} on ${plural(objects, 'object')}, with ${counts.join(', ')}.`
        : 'Nothing was found that this team has to fix.',
    ),
    ...onlyIn(
      ['text', 'markdown'],
      [...groups].flatMap(([due, own]): Block[] => [
        heading(due),
        { type: 'table', columns: COLUMNS, rows: own.map(cellsOf) },
      ]),
    ),
    ...taskTable(tasks, rows),
  ];
}

export function rowsToAskForBlocks(rows: readonly RowToAskFor[], team: string | undefined): Block[] {
  if (rows.length === 0) return [];
  return [
    heading('Exceptions to ask for'),
    text(
      "If an object cannot be fixed, its row lets today's findings pass, and no others. Give the reason, and add it to the policy's exceptions.",
    ),
    {
      type: 'list',
      code: true,
      items: rows.map(({ row }) => row),
      fold: team === undefined ? FOLD.code : undefined,
      unfoldWith: '--team NAME, or --format markdown,',
      formats: ['text', 'markdown'],
    },
    {
      type: 'table',
      columns: ['Team', 'Object', 'Row (one click selects it)'],
      widths: [13, 22, 65],
      rows: rows.map(({ team, object, row }) => [team, object, { value: row, code: true }]),
      fold: FOLD.list,
      filter: { id: 'rows', tags: rows.map(({ team }) => ({ team: [team] })) },
      formats: ['html'],
    },
  ];
}
