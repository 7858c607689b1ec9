// The members of a family who share the device.

import type { JSX } from "preact";
import type { ProfileView } from "../generated/api";
import { shortName } from "../names";
import type { OpenSheet } from "../route";
import { profile } from "../service";
import { Button, IconButton } from "../widgets/buttons";
import { Icon } from "../widgets/Icon";
import { Link } from "../widgets/Link";
import { Question } from "../widgets/Question";
import { TextForm } from "../widgets/TextForm";
import { t } from "../words";

interface Props {
  profiles: ProfileView[];
  openSheet: OpenSheet;
}

const nameOf = ({ name }: ProfileView): string => name ?? t("profiles-nameless");

/** `onSwitch` follows when another player's game is on the screen. */
export function Profiles(props: Props & { onSwitch: () => void }): JSX.Element {
  const { profiles, openSheet, onSwitch } = props;
  return (
    <div class="sheet-body profiles">
      <p class="label">{t("profiles-purpose")}</p>
      <ul>
        {profiles.map((it, index) => (
          <li key={it.id}>
            <button
              type="button"
              class="entry"
              aria-current={it.isCurrent}
              onClick={() => profile({ type: "switch", id: it.id }).then(onSwitch)}
            >
              <span class="about">
                <b dir="auto">{nameOf(it)}</b>
              </span>
              {it.isCurrent && <Icon name="tick" />}
            </button>
            {index > 0 && (
              <IconButton
                icon="bin"
                label={t("profiles-remove")}
                onPress={(button) => openSheet({ type: "removeProfile", profile: it }, button)}
              />
            )}
            <IconButton
              icon="edit"
              label={t("profiles-rename")}
              onPress={(button) => openSheet({ type: "renameProfile", profile: it }, button)}
            />
          </li>
        ))}
      </ul>
      <Button
        label={t("profiles-add")}
        onPress={(button) => openSheet({ type: "addProfile" }, button)}
      />
    </div>
  );
}

/** For the menu. Someone who plays alone never sees it. */
export function ProfileSwitch({ profiles, openSheet }: Props): JSX.Element | null {
  const current = profiles.find(({ isCurrent }) => isCurrent);
  return current && profiles.length > 1 ? (
    <Link
      icon="swap"
      label={nameOf(current)}
      detail={t("profiles-playingAs")}
      onPress={(button) => openSheet({ type: "profiles" }, button)}
    />
  ) : null;
}

/** Without a profile, it adds one. */
export function NameProfile(props: { profile?: ProfileView; onDone: () => void }): JSX.Element {
  const id = props.profile?.id;
  return (
    <TextForm
      label={t("profiles-name")}
      confirm={t("profiles-save")}
      initial={props.profile?.name ?? ""}
      onSubmit={(name) =>
        profile(id === undefined ? { type: "add", name } : { type: "rename", id, name }).then(
          props.onDone,
        )
      }
    />
  );
}

export function RemoveProfile(props: { profile: ProfileView; onDone: () => void }): JSX.Element {
  return (
    <Question
      consequence={t("profiles-removing", { name: shortName(nameOf(props.profile)) })}
      no={t("profiles-keep")}
      yes={t("profiles-remove")}
      onNo={props.onDone}
      onYes={() => profile({ type: "remove", id: props.profile.id }).then(props.onDone)}
    />
  );
}
