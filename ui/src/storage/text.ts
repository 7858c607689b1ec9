// Why the system would not do something.

import type { SystemFault } from "../generated/api";

export const systemFaults: Record<SystemFault, string> = {
  denied: "the system does not allow it",
  missing: "it is not there",
  isAFolder: "it is a folder",
  notAFolder: "a file is where a folder should be",
  full: "the storage is full",
  readOnly: "the storage is read-only",
  inUse: "another program is using it",
  noNetwork: "there is no network",
  other: "the system reports an error",
};
