/** Whether this is a guest's page, and not the window. */
export const isGuestPage = () => document.documentElement.dataset.page === 'guest';

/** On a guest's page each part of a card scrolls by itself, so a keyboard must be able to reach it. */
export const scrollStop = () => (isGuestPage() ? 0 : undefined);
