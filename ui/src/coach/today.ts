import { useLayoutEffect, useState } from "preact/hooks";

const DAY_MS = 86_400_000;

/** By the device's calendar, in days since 1970. */
export function today(): number {
  const now = new Date();
  return Math.max(0, Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);
}

/** A timer set for midnight would be late after the device has slept, so it keeps looking. */
export function useToday(): number {
  const [day, setDay] = useState(today);
  useLayoutEffect(() => {
    const timer = setInterval(() => setDay(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return day;
}
