export const isGuestPage = () => document.documentElement.dataset.page === 'guest';

/** Whether to speak of taps and fingers, and not of clicks and keys. */
export const isPlayedByTouch = () => isGuestPage() && matchMedia('(pointer: coarse)').matches;
