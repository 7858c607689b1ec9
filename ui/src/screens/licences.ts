// tests/licences.rs writes the file. Each part is a line of names, and then their licence.

import file from "../../../THIRD-PARTY.txt?raw";

export const licences = file
  .split("\n==== ")
  .slice(1)
  .map((part) => {
    const end = part.indexOf("\n");
    return { users: part.slice(0, end), terms: part.slice(end).trim() };
  });
