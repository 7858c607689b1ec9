import type { JSX } from "preact";
import type { OpenSheet } from "../route";
import { Link } from "../widgets/Link";
import { group, t } from "../words";

/** Why a friend may be missing from the list, and the way round it. */
export function CantFind({ openSheet }: { openSheet: OpenSheet }): JSX.Element {
  return (
    <div class="sheet-body cant-find">
      <ul>
        {Object.values(group("nearby-cantFind-causes")).map((cause) => (
          <li key={cause}>{cause}</li>
        ))}
      </ul>
      <Link
        icon="nearby"
        label={t("nearby-host-title")}
        detail={t("nearby-cantFind-host")}
        onPress={(button) => openSheet({ type: "host" }, button)}
      />
      <Link
        icon="edit"
        label={t("nearby-join-title")}
        detail={t("nearby-cantFind-join")}
        onPress={(button) => openSheet({ type: "join" }, button)}
      />
    </div>
  );
}
