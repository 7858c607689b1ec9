import type { JSX } from "preact";
import { hexagonOf, type Shape, sideOf } from "../board/squares";
import { t } from "../words";
import { Stepper } from "./fields";

const SIDE_LENGTHS = { squares: { min: 5, max: 10 }, hexagons: { min: 3, max: 5 } };

/** A width and a height, or a hexagon's side. */
export function SizeSteppers(props: {
  shape: Shape;
  onChange: (shape: Shape) => void;
}): JSX.Element {
  const { shape, onChange } = props;
  const { tiling, width, height } = shape;
  if (tiling === "hexagons") {
    return (
      <Stepper
        label={t("newGame-side")}
        value={sideOf(shape)}
        {...SIDE_LENGTHS[tiling]}
        onChange={(side) => onChange(hexagonOf(side))}
      />
    );
  }
  return (
    <>
      {(["width", "height"] as const).map((side) => (
        <Stepper
          key={side}
          label={t(`newGame-${side}`)}
          value={shape[side]}
          {...SIDE_LENGTHS[tiling]}
          onChange={(length) => onChange({ tiling, width, height, [side]: length })}
        />
      ))}
    </>
  );
}
