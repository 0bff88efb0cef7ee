export { speak } from '../../renderer/i18n'
