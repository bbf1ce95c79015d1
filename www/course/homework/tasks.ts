import { advancedTasks } from './advanced';
import { basicTasks } from './basic';

export const tasks = [...basicTasks, ...advancedTasks];
