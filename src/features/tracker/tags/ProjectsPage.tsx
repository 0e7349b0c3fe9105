import { PROJECT } from '@/widgets/tags/tagKinds';
import { TagList } from './TagList';

export default function ProjectsPage() {
  return <TagList kind={PROJECT} />;
}
