/** Whether this is a guest's page in a room, and not the window. */
export const isGuestPage = () => document.documentElement.dataset.page === 'guest';

/** Whether to speak of taps and fingers, and not of clicks and keys. */
export const isPlayedByTouch = () => isGuestPage() && matchMedia('(pointer: coarse)').matches;

/** The `tabIndex` of a part that scrolls only on a phone, where a keyboard must be able to reach it. */
export const scrollStop = () => (isGuestPage() ? 0 : undefined);
