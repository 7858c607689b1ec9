import type { JSX } from "preact";
import { inBrowser } from "../platform";
import { about } from "../service";
import { useAnswer } from "../widgets/useAnswer";
import { group, t } from "../words";

export function About(): JSX.Element | null {
  const view = useAnswer(about, []);
  // They are long, so they are loaded only here.
  const licences = useAnswer(() => import("./licences"), [])?.licences;
  if (!view) return null;
  return (
    <div class="sheet-body credits">
      <h3>{t("about-version", { version: view.version })}</h3>
      <p>{t("about-promise")}</p>
      <details class="privacy">
        <summary>{t("about-privacy-title")}</summary>
        {Object.values(inBrowser ? group("about-privacy-web") : group("about-privacy-app")).map(
          (paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ),
        )}
      </details>
      <p>{t("about-translations")}</p>
      <p>{t("about-licence")}</p>
      {licences?.map(({ users, terms }) => (
        <details key={users}>
          <summary>{users}</summary>
          <pre>{terms}</pre>
        </details>
      ))}
    </div>
  );
}
