import type { JSX } from "preact";
import { about } from "../service";
import { text } from "../text";
import { useAnswer } from "../widgets/useAnswer";

const words = text.about;

export function About(): JSX.Element | null {
  const view = useAnswer(about, []);
  // They are long, so they are loaded only here.
  const licences = useAnswer(() => import("./licences"), [])?.licences;
  if (!view) return null;
  return (
    <div class="sheet-body credits">
      <h3>{words.version(view.version)}</h3>
      <p>{words.promise}</p>
      <details class="privacy">
        <summary>{words.privacy.title}</summary>
        {words.privacy.paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </details>
      <p>{words.licence}</p>
      {licences?.map(({ users, terms }) => (
        <details key={users}>
          <summary>{users}</summary>
          <pre>{terms}</pre>
        </details>
      ))}
    </div>
  );
}
