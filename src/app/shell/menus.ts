// The parts of the shell that a page's content does not wait for. They download as one file.
export { BottomBar } from './BottomBar';
export { BusinessToolsBar } from './BusinessToolsBar';
export { MenuDrawer } from './MenuDrawer';
export { SideMenu } from './SideMenu';
export { TopBarControls } from './TopBarControls';
