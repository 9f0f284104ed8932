// Only a host opens these, so they are fetched on demand and cost the first load nothing.
export { default as HostTools } from './tools/HostTools.svelte';
export { default as RoomSettings } from './settings/RoomSettings.svelte';
