import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { text } from "../text";
import { Button, IconButton } from "../widgets/buttons";
import { followNews, type News, setNews } from "./news";
import { takeUpdate } from "./offline";
import { web } from "./text";

export function BrowserNews(): JSX.Element | null {
  const [news, show] = useState<News>();
  useLayoutEffect(() => {
    followNews(show);
    return () => followNews(undefined);
  }, []);
  if (!news) return null;
  return (
    <div class="notice reminder">
      <p role="alert">{web[news]}</p>
      {news === "update" && (
        <>
          <Button label={web.takeUpdate} onPress={takeUpdate} />
          <IconButton
            icon="close"
            label={text.notices.dismiss}
            onPress={() => setNews(news, false)}
          />
        </>
      )}
    </div>
  );
}
