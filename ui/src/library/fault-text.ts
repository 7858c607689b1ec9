// Why a file, a game or a position could not be imported.

import type { FenError, ImportFault, MoveError, NotText, PgnFault } from "../generated/api";
import { saveFaultText } from "../storage/text";
import { t } from "../words";

// What the file holds may be a control character, which this spells out.
const quoted = (found: string): string => JSON.stringify(found);

export function faultText(fault: ImportFault): string {
  switch (fault.type) {
    case "game": {
      // An editor shows a line's number without separators.
      const [game, line] = [String(fault.game), String(fault.line)];
      return t("import-fault-game", { game, line, cause: inGame(fault.cause) });
    }
    case "position":
      return t("import-fault-position", { cause: inFen(fault.cause) });
    case "severalPositions":
      return t("import-fault-severalPositions");
    case "notText":
      return t("import-fault-cantRead", { cause: instead(fault.kind) });
    case "cantRead":
      return t("import-fault-cantRead", { cause: t(`systemFaults-${fault.cause.code}`) });
    case "cantSave":
      return t("import-fault-cantSave", { cause: saveFaultText(fault.cause) });
  }
}

function instead(kind: NotText): string {
  switch (kind.type) {
    case "picture":
      return t("import-notText-picture", { format: kind.format.toUpperCase() });
    case "document":
      return t("import-notText-document", { format: kind.format });
    case "unknown":
      return t("import-notText-unknown");
  }
}

function inGame(fault: PgnFault): string {
  switch (fault.type) {
    case "move":
      return t("import-pgn-move", { ...fault.detail, cause: inMove(fault.detail.cause) });
    case "fen":
      return t("import-pgn-fen", { cause: inFen(fault.detail) });
    case "tag":
      return t("import-pgn-tag", { example: '[Name "value"]' });
    case "twoResults":
      return t("import-pgn-twoResults", fault.detail);
    case "stray":
    case "text":
      return t(`import-pgn-${fault.type}`, { found: quoted(fault.detail) });
    default:
      return t(`import-pgn-${fault.type}`);
  }
}

function inMove(error: MoveError): string {
  switch (error.type) {
    case "unreadable":
      return t("import-move-unreadable", { found: quoted(error.detail) });
    case "illegal":
      return t("import-move-illegal", { move: error.detail });
    case "noJumper":
      return t("import-move-noJumper", { square: error.detail });
    case "ambiguous": {
      const [first, second] = error.detail.from;
      return t("import-move-ambiguous", { first, second, to: error.detail.to });
    }
    case "gameOver":
      return t("import-move-gameOver");
  }
}

function inFen(error: FenError): string {
  switch (error.type) {
    case "empty":
    case "missingSide":
    case "party":
      return t(`import-fen-${error.type}`);
    case "symbol":
      return t("import-fen-symbol", { row: error.detail.row, found: quoted(error.detail.symbol) });
    case "run":
      return t("import-fen-run", { row: error.detail.row, found: quoted(error.detail.run) });
    case "unevenRow":
      return t("import-fen-unevenRow", error.detail);
    case "size":
      return t(`import-fen-size-${error.detail.tiling}`, error.detail);
    case "offHexagon":
      return t("import-fen-offHexagon", { square: error.detail });
    default:
      return t(`import-fen-${error.type}`, { found: quoted(error.detail) });
  }
}
