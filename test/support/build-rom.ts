import { refreshRom } from "../../roms-free/cache.js";

export async function setup(): Promise<void> {
  await refreshRom();
}
