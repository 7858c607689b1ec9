/** Runs in a worker. An error in a promise would not reach the page, so it is thrown again outside. */
export function serve<T>(work: (assignment: T) => Promise<void>): void {
  const fail = (error: unknown): unknown =>
    setTimeout(() => {
      throw error;
    });
  addEventListener("message", ({ data }: MessageEvent<T>) => work(data).catch(fail));
}
