export const LINK_ICON = 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1';
export const SEND_ICON = 'M21 3 3 10l7 4 4 7zM10 14l11-11';
