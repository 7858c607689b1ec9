// Why a file, a game or a position could not be imported.

import type { FenError, ImportFault, MoveError, NotText, PgnFault } from "../generated/api";
import { systemFaults } from "../storage/text";
import { text } from "../text";

// What the file holds may be a control character, which this spells out.
const quoted = (found: string): string => JSON.stringify(found);

export function faultText(fault: ImportFault): string {
  switch (fault.type) {
    case "game":
      return `Game ${fault.game}, line ${fault.line}: ${inGame(fault.cause)}`;
    case "position":
      return `That position can’t be read: ${inFen(fault.cause)}`;
    case "severalPositions":
      return "The file holds several positions (FEN), and the editor takes one at a time.";
    case "notText":
      return `The file can’t be read: ${instead(fault.kind)}`;
    case "cantRead":
      return `The file can’t be read: ${systemFaults[fault.cause.code]}`;
    case "cantSave":
      return `The import stopped, because ${text.saveFaults[fault.cause]}.`;
  }
}

function instead(kind: NotText): string {
  switch (kind.type) {
    case "picture":
      return `it is a picture (${kind.format.toUpperCase()}), not PGN or FEN text`;
    case "document":
      return `it is a .${kind.format} file, not PGN or FEN as plain text`;
    case "unknown":
      return "it is not text, or it is UTF-16 without a byte order mark";
  }
}

function inGame(fault: PgnFault): string {
  switch (fault.type) {
    case "move":
      return `move ${fault.detail.number}: ${inMove(fault.detail.cause)}`;
    case "fen":
      return `in the FEN tag, ${inFen(fault.detail)}`;
    case "tag":
      return 'a tag must be written [Name "value"]';
    case "twoResults":
      return `the Result tag says ${fault.detail.tag}, but the moves end with ${fault.detail.moves}`;
    case "openComment":
      return "a comment has no closing }";
    case "openVariation":
      return "a variation has no closing )";
    case "stray":
      return `${quoted(fault.detail)} is out of place`;
    case "text":
      return `${quoted(fault.detail)} is neither a tag nor a move`;
    case "tooDeep":
      return "variations are nested deeper than the limit of 64";
    case "tooLong":
      return "the game is longer than the limit of 4 MB";
    case "unreadable":
      return "the system can’t read the rest of the file";
  }
}

function inMove(error: MoveError): string {
  switch (error.type) {
    case "unreadable":
      return `${quoted(error.detail)} is not a move: write a clone as g2, a jump as a7c5 and a pass as 0000`;
    case "illegal":
      return `${error.detail} is not legal in this position`;
    case "noJumper":
      return `no such piece can jump to ${error.detail}`;
    case "ambiguous":
      return `both ${error.detail.from[0]} and ${error.detail.from[1]} can jump to ${error.detail.to}, and the move does not say which`;
    case "gameOver":
      return "the game is already over";
  }
}

function inFen(error: FenError): string {
  switch (error.type) {
    case "empty":
      return "the FEN is empty";
    case "symbol":
      return `row ${error.detail.row} has ${quoted(error.detail.symbol)}, but only x, o, - and numbers belong there`;
    case "run":
      return `row ${error.detail.row} has a run of ${quoted(error.detail.run)} empty squares, but a run is from 1 to 10`;
    case "unevenRow":
      return `row ${error.detail.row} has ${error.detail.found} squares, but row 1 has ${error.detail.expected}`;
    case "size":
      return `the board is ${error.detail.width} wide and ${error.detail.height} high, but ${error.detail.tiling === "squares" ? "each must be from 5 to 10" : "a hexagon must be 5, 7 or 9 both ways"}`;
    case "offHexagon":
      return `${error.detail} lies outside the hexagon, so it must be written as a barrier`;
    case "missingSide":
      return "the side to move is missing after the board: add x or o";
    case "side":
      return `the side to move is ${quoted(error.detail)}, but must be x or o`;
    case "plies":
      return `the count of plies since the last clone is ${quoted(error.detail)}, but must be a whole number`;
    case "moveNumber":
      return `the move number is ${quoted(error.detail)}, but must be a whole number`;
    case "trailing":
      return `${quoted(error.detail)} follows the move number, where the FEN should end`;
  }
}
