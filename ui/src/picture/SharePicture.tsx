import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sharePicture } from "#backend";
import type { GameView } from "../generated/api";
import { IconButton } from "../widgets/buttons";
import { Spoken } from "../widgets/Spoken";
import { t } from "../words";

/** For a finished game. A failure shows in the game screen's notice. */
export function SharePicture({ game }: { game: GameView }): JSX.Element {
  const [stage, setStage] = useState<"ready" | "busy" | "saved">("ready");
  const share = async (): Promise<void> => {
    let saved = false;
    setStage("busy");
    try {
      const { pictureOf } = await import("./picture");
      saved = await sharePicture(await pictureOf(game));
    } finally {
      setStage(saved ? "saved" : "ready");
    }
  };
  return (
    <>
      <IconButton
        icon={stage === "saved" ? "tick" : "share"}
        label={t("picture-share")}
        disabled={stage === "busy"}
        onPress={share}
      />
      {stage !== "ready" && <Spoken news={stage === "saved" ? t("picture-saved") : ""} />}
    </>
  );
}
