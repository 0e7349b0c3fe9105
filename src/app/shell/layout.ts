export const MENU_WIDTH = 240;
export const COLLAPSED_MENU_WIDTH = 60;
export const TOP_BAR_HEIGHT = 56;
export const BOTTOM_BAR_HEIGHT = 50;
