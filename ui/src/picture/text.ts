/** Others see the picture, so it speaks as the player. */
export const picture = {
  share: "Share as a picture",
  saved: "The picture is saved.",
  file: "ataxx.png",
  me: "Me",
  iWon: "I won!",
};
