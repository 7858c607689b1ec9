// Reads the languages' Fluent files, and holds each translation to the English.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  Junk,
  Message,
  parse,
  type SelectExpression,
  VariableReference,
  Visitor,
} from "@fluent/syntax";

const PLURALS = ["zero", "one", "two", "few", "many", "other"];

/** What a message asks of its arguments. */
class Usage extends Visitor {
  /** Each with the words that it is chosen by, unless those are numbers or plurals. */
  readonly choices = new Map<string, Set<string>>();
  readonly counts = new Set<string>();
  /** The forms of each choice by plural. */
  readonly plurals: string[][] = [];
  readonly references: string[] = [];

  constructor(message: Message) {
    super();
    this.visit(message);
  }

  visitVariableReference({ id }: VariableReference): void {
    if (!this.choices.has(id.name)) this.choices.set(id.name, new Set());
  }

  visitMessageReference({ id }: Message): void {
    this.references.push(id.name);
  }

  visitTermReference({ id }: Message): void {
    this.references.push(`-${id.name}`);
  }

  visitSelectExpression(select: SelectExpression): void {
    this.genericVisit(select);
    if (!(select.selector instanceof VariableReference)) return;
    const { name } = select.selector.id;
    const words = select.variants.flatMap(({ key }) => ("name" in key ? [key.name] : []));
    if (words.some((word) => !PLURALS.includes(word))) {
      for (const word of words) this.choices.get(name)?.add(word);
    } else {
      this.counts.add(name);
      if (words.some((word) => word !== "other")) this.plurals.push(words);
    }
  }
}

export type Messages = Map<string, Message>;

/** Adds whatever is wrong with the file to `faults`. */
function read(path: string, faults: string[]): Messages {
  const [source, messages] = [readFileSync(path, "utf8"), new Map<string, Message>()];
  for (const entry of parse(source.replace(/^\uFEFF/, ""), {}).body) {
    if (entry instanceof Junk) {
      const line = source.slice(0, entry.span?.start).split("\n").length;
      faults.push(`${path}:${line}: ${entry.annotations[0]?.message}`);
    } else if (entry instanceof Message) {
      if (messages.has(entry.id.name)) faults.push(`${path}: ${entry.id.name} stands twice`);
      if (!entry.value) faults.push(`${path}: ${entry.id.name} has no text`);
      messages.set(entry.id.name, entry);
    }
  }
  return messages;
}

function faultsOf(message: Message, english: Message, language: string): string[] {
  const [usage, wanted] = [new Usage(message), new Usage(english)];
  const rules = new Intl.PluralRules(language);
  const forms = [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
  const faults = usage.references.map((name) => `refers to ${name}, but must stand by itself`);
  for (const name of wanted.choices.keys()) {
    if (!usage.choices.has(name)) faults.push(`lacks $${name}`);
  }
  for (const [name, words] of usage.choices) {
    const known = wanted.choices.get(name);
    if (!known) faults.push(`has $${name}, which it is not given`);
    else if ([...known].sort().join() !== [...words].sort().join()) {
      faults.push(`must choose by $${name} among [${[...known].join(", ")}]`);
    }
  }
  for (const given of usage.plurals) {
    faults.push(...forms.filter((it) => !given.includes(it)).map((it) => `lacks the form [${it}]`));
  }
  return faults;
}

/** By language and file, each in the English order. It throws all the faults that it finds. */
export function readLanguages(folder: string): Map<string, Map<string, Messages>> {
  const faults: string[] = [];
  const files = readdirSync(join(folder, "en")).filter((name) => name.endsWith(".ftl"));
  const readFile = (language: string, file: string): [string, Messages] => {
    const path = join(folder, language, file);
    const [english, messages] = [read(join(folder, "en", file), []), read(path, faults)];
    const ordered: Messages = new Map();
    for (const [id, original] of english) {
      const message = messages.get(id);
      const found = message ? faultsOf(message, original, language) : ["is missing"];
      faults.push(...found.map((fault) => `${path}: ${id} ${fault}`));
      if (message) ordered.set(id, message);
    }
    for (const id of messages.keys()) {
      if (!english.has(id)) faults.push(`${path}: ${id} is not in the English file`);
    }
    return [file, ordered];
  };
  const languages = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => [name, new Map(files.map((file) => readFile(name, file)))] as const);
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return new Map(languages);
}

/** A message's arguments, in TypeScript. One that any language counts by must be a number. */
export function argumentsOf(translations: Message[]): string {
  const usages = translations.map((message) => new Usage(message));
  const fields = [...(usages[0]?.choices ?? [])].map(([name, words]) => {
    const choices = [...words].map((word) => `"${word}"`).join(" | ");
    const isCount = usages.some(({ counts }) => counts.has(name));
    return `${name}: ${choices || (isCount ? "number" : "string | number")}`;
  });
  return fields.length > 0 ? `values: { ${fields.join("; ")} }` : "";
}
