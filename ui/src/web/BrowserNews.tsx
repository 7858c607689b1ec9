import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, IconButton } from "../widgets/buttons";
import { t } from "../words";
import { followNews, type News, setNews } from "./news";
import { takeUpdate } from "./offline";

export function BrowserNews(): JSX.Element | null {
  const [news, show] = useState<News>();
  useLayoutEffect(() => {
    followNews(show);
    return () => followNews(undefined);
  }, []);
  if (!news) return null;
  return (
    <div class="notice reminder">
      <p role="alert">{t(`web-${news}`)}</p>
      {news === "update" && (
        <>
          <Button label={t("web-takeUpdate")} onPress={takeUpdate} />
          <IconButton
            icon="close"
            label={t("notices-dismiss")}
            onPress={() => setNews(news, false)}
          />
        </>
      )}
    </div>
  );
}
