import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Notice } from "../generated/api";
import { inBrowser } from "../platform";
import { send } from "../service";
import { BrowserNews } from "../web/BrowserNews";
import { IconButton } from "../widgets/buttons";
import { t } from "../words";
import { failureText, saveFaultText } from "./text";

function wording(notice: Notice): string {
  switch (notice.type) {
    case "cantSave":
      return t("notices-cantSave", { cause: saveFaultText(notice.cause) });
    case "cantRead":
      return t("notices-cantRead", {
        file: notice.file,
        cause: t(`systemFaults-${notice.cause.code}`),
      });
    case "damaged":
      return t("notices-damaged", { folder: notice.folder });
    case "newerVersion":
    case "openElsewhere":
      return t(`notices-${notice.type}`);
  }
}

/** One message at most: a request that failed, or else the service's notice. */
export function NoticeBar({ notice }: { notice: Notice | null }): JSX.Element | null {
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(() => {
    const report = ({ reason }: PromiseRejectionEvent): void => setFailure(String(reason));
    window.addEventListener("unhandledrejection", report);
    return () => window.removeEventListener("unhandledrejection", report);
  }, []);

  const message = failure ? failureText(failure) : notice && wording(notice);
  if (!message) return inBrowser ? <BrowserNews /> : null;
  const dismiss = (): unknown => (failure ? setFailure(null) : send({ type: "dismissNotice" }));
  return (
    <div class="notice">
      <p role="alert">{message}</p>
      {(failure || notice?.type !== "cantSave") && (
        <IconButton icon="close" label={t("notices-dismiss")} onPress={dismiss} />
      )}
    </div>
  );
}
