export default 'Français';
