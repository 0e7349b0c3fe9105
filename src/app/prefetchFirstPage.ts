// The first module to run, so that the next downloads go on while React and MUI start.
import { prefetchFirstPage } from './prefetch';

prefetchFirstPage();
