import type { JSX } from "preact";
import type { OpenSheet } from "../route";
import { text } from "../text";
import { Link } from "../widgets/Link";

/** Why a friend may be missing from the list, and the way round it. */
export function CantFind({ openSheet }: { openSheet: OpenSheet }): JSX.Element {
  const { cantFind, host, join } = text.nearby;
  return (
    <div class="sheet-body cant-find">
      <ul>
        {cantFind.causes.map((cause) => (
          <li key={cause}>{cause}</li>
        ))}
      </ul>
      <Link
        icon="nearby"
        label={host.title}
        detail={cantFind.host}
        onPress={(button) => openSheet({ type: "host" }, button)}
      />
      <Link
        icon="edit"
        label={join.title}
        detail={cantFind.join}
        onPress={(button) => openSheet({ type: "join" }, button)}
      />
    </div>
  );
}
