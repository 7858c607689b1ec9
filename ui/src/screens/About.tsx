import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type AboutReply, about } from "../service";
import { text } from "../text";

const words = text.about;

export function About(): JSX.Element | null {
  const [view, setView] = useState<AboutReply | null>(null);
  useLayoutEffect(() => void about().then(setView), []);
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
      {view.licences.map(({ users, terms }) => (
        <details key={users}>
          <summary>{users}</summary>
          <pre>{terms}</pre>
        </details>
      ))}
    </div>
  );
}
