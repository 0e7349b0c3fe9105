import { PROJECT } from './tagKinds';
import { TagList } from './TagList';

export default function ProjectsPage() {
  return <TagList kind={PROJECT} />;
}
